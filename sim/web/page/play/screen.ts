// The handheld's screen, and the ghost and trails that are drawn over it.

import { colour, sprite } from '../art';
import type { Bytes } from '../bytes';
import { context, find } from '../dom';
import type { Trails } from '../engine/protocol';
import { clamp, type Point } from '../numbers';

const SIDE = 120;
/** How many moments of a trail show before and after the one on the screen. */
const TRAIL_MOMENTS = 60;

const canvas = find('canvas', 'screen');
const bezel = find('div', 'bezel');
const pen = context(canvas);

export function showFrame(rgba: Bytes): void {
  pen.putImageData(new ImageData(new Uint8ClampedArray(rgba.buffer), SIDE, SIDE), 0, 0);
}

export function showTrails({ feet, ghost }: Trails, moment: number, [left, top]: Point): void {
  const dots = (trail: Point[], name: string) => {
    const near = trail.slice(Math.max(0, moment - TRAIL_MOMENTS), moment + TRAIL_MOMENTS);
    pen.fillStyle = colour(name);
    for (const [x, y] of near) pen.fillRect(x - left, y - top - 1, 1, 1);
  };
  dots(ghost, 'violet');
  dots(feet, 'red');

  const place = ghost[moment];
  if (!place) return;
  const [x, y] = place;
  const cameFrom = ghost.slice(0, moment).findLast((it) => it[0] !== x);
  const hero = sprite('hero_idle', 0, cameFrom !== undefined && cameFrom[0] > x);
  // A ghost that is off the screen peeps in at its edge.
  pen.globalAlpha = 0.5;
  pen.drawImage(hero, clamp(x - left, 0, SIDE) - hero.width / 2, clamp(y - top, hero.height / 2, SIDE + 4) - hero.height);
  pen.globalAlpha = 1;
}

/** Gives each of the game's pixels a whole number of the display's. */
function fit(): void {
  const scale = Math.max(1, Math.floor((bezel.clientWidth * devicePixelRatio) / SIDE));
  canvas.style.width = canvas.style.height = `${(scale * SIDE) / devicePixelRatio}px`;
}

new ResizeObserver(fit).observe(bezel);
// Zooming changes the display's pixels, and may leave the bezel as it is.
addEventListener('resize', fit);
