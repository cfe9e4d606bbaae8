// Draws what a search found over the level.

import { colour, sprite } from '../art';
import type { Bytes } from '../bytes';
import type { Outline, Route } from '../engine/protocol';
import type { Sight } from '../map/map';
import { stand } from '../map/terrain';
import type { Point } from '../numbers';

type Pen = CanvasRenderingContext2D;

function line(pen: Pen, points: Point[], name: string, width: number): void {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  Object.assign(pen, { strokeStyle: colour(name), lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  pen.stroke();
}

/** Its size is in the screen's pixels, so that it shows in a level of any size. */
export function ring(pen: Pen, [x, y]: Point, zoom: number, name: string): void {
  for (const [ink, width] of [['white', 6], [name, 3]] as const) {
    pen.beginPath();
    pen.arc(x, y, Math.max(0.8, 10 / zoom), 0, 2 * Math.PI);
    Object.assign(pen, { strokeStyle: colour(ink), lineWidth: width / zoom });
    pen.stroke();
  }
}

/** The hero stands where the route is at `tick`. */
export function drawRoute(pen: Pen, { zoom }: Sight, { path, jumps, tightest }: Route, tileSize: number, tick: number): void {
  const feet = path.map(([x, y]): Point => [x / tileSize, y / tileSize]);
  const thickness = Math.min(2.5, 1 + zoom / 10) / zoom;
  line(pen, feet, 'white', 2.2 * thickness);
  line(pen, feet, 'ocean', thickness);
  for (const takeOff of jumps.flatMap((index) => feet.slice(index, index + 1))) line(pen, [takeOff, takeOff], 'ocean', 3.5 * thickness);
  if (tightest) {
    const { index, earlier, later } = tightest;
    ring(pen, feet[index] ?? [0, 0], zoom, 'red');
    line(pen, feet.slice(Math.max(0, index - earlier), index + later + 1), 'red', 2 * thickness);
  }
  const [now, before] = [feet[tick], feet[tick - 1]];
  if (now && before) stand(pen, sprite('hero_run', (tick >> 2) % 4, now[0] < before[0]), now);
}

/** `reached` has a byte for each cell. */
export function drawReached(pen: Pen, { first, end, zoom }: Sight, reached: Bytes, { columns }: Outline): void {
  const step = Math.ceil(2 / zoom);
  pen.fillStyle = colour('ocean');
  pen.globalAlpha = 0.45;
  for (let y = first[1]; y < end[1]; y += step) {
    for (let x = first[0]; x < end[0]; x += step) if (reached[y * columns + x]) pen.fillRect(x, y, step, step);
  }
  pen.globalAlpha = 1;
}
