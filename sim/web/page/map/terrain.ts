// Draws a level with the game's pictures. A unit of the pen is one tile.

import { colour, sprite } from '../art';
import type { Material, Outline } from '../engine/protocol';
import type { Point } from '../numbers';
import { Tile, type Cell, type Grid } from './grid';

type Pen = CanvasRenderingContext2D;

/** The side of the tiles that the pictures were drawn for. */
export const ART_TILE = 8;

/** Each slope's frame, and whether that is mirrored. */
const SLOPES: Record<number, [number, boolean]> = {
  [Tile.slopeUp]: [0, false], [Tile.gentleUpLow]: [1, false], [Tile.gentleUpHigh]: [2, false],
  [Tile.slopeDown]: [0, true], [Tile.gentleDownLow]: [1, true], [Tile.gentleDownHigh]: [2, true],
};
const PICTURES: Record<number, [name: string, frame: number]> = {
  [Tile.oneWay]: ['shelf', 1], [Tile.ladder]: ['vine', 0], [Tile.hazard]: ['thorns', 0], [Tile.coin]: ['coin', 0], [Tile.goal]: ['goal', 0],
};
/** For when a tile is too small for its picture. Any other is earth. */
const COLOURS: Record<number, string> = {
  [Tile.oneWay]: 'sand', [Tile.ladder]: 'moss', [Tile.hazard]: 'red', [Tile.coin]: 'gold', [Tile.goal]: 'white',
};
const ALL_SIDES_OPEN = 15;

const isOpen = (tile: number) => tile !== Tile.solid && !SLOPES[tile];

/** Stands a picture on the point. */
export function stand(pen: Pen, picture: HTMLCanvasElement, [x, y]: Point): void {
  const [width, height] = [picture.width / ART_TILE, picture.height / ART_TILE];
  pen.drawImage(picture, x - width / 2, y - height, width, height);
}

function surface(tile: number, { bounce, conveyor, grip = 1 }: Material): HTMLCanvasElement | undefined {
  const slope = SLOPES[tile];
  if (slope) return grip < 1 ? sprite('ice_slope', ...slope) : undefined;
  if (tile !== Tile.solid && tile !== Tile.oneWay) return undefined;
  if (bounce) return sprite('spring');
  if (conveyor) return sprite('conveyor', 0, conveyor < 0);
  return grip < 1 ? sprite('ice') : undefined;
}

function drawFluid(pen: Pen, [x, y]: Point, material: Material): void {
  const [across = 0, down = 0] = [material['wind.x'], material['wind.y']];
  const isWindy = across !== 0 || down !== 0;
  // Violet marks a material that the game has no picture for.
  pen.fillStyle = colour(isWindy ? 'white' : (material.gravity ?? 1) < 1 || material.max_fall ? 'ocean' : 'violet');
  pen.globalAlpha = 0.5;
  pen.fillRect(x, y, 1, 1);
  pen.globalAlpha = 1;
  if (isWindy && (x + y) % 2 === 0) pen.drawImage(across ? sprite('gust', 1, across < 0) : sprite(down < 0 ? 'gust_up' : 'gust_down', 1), x, y + 0.2, 1, 0.6);
}

export function drawCell(pen: Pen, [x, y]: Point, { tile, material }: Cell, ground = sprite('ground', ALL_SIDES_OPEN)): void {
  const covered = material && surface(tile, material);
  const [slope, named] = [SLOPES[tile], PICTURES[tile]];
  const picture = covered ?? (tile === Tile.solid ? ground : slope ? sprite('slope', ...slope) : named && sprite(...named));
  if (picture) stand(pen, picture, [x + 0.5, y + 1]);
  if (material && !covered) drawFluid(pen, [x, y], material);
}

function ground(grid: Grid, x: number, y: number): HTMLCanvasElement {
  const slope = SLOPES[grid.tile(x, y - 1)];
  if (slope) return sprite('under_slope', ...slope);
  const sides = [grid.tile(x, y - 1), grid.tile(x + 1, y), grid.tile(x, y + 1), grid.tile(x - 1, y)];
  const open = sides.reduce((bits, tile, side) => bits | (Number(isOpen(tile)) << side), 0);
  return open ? sprite('ground', open) : sprite('soil', (x * 7 + y * 3) % 2);
}

function drawPlatforms(pen: Pen, { platforms, tileSize }: Outline, lineWidth: number): void {
  for (const { bounds, travel } of platforms) {
    const [x = 0, y = 0, width = 0, height = 0, dx = 0, dy = 0] = [...bounds, ...travel].map((pixels) => pixels / tileSize);
    pen.strokeStyle = colour('wine');
    pen.lineWidth = lineWidth;
    pen.setLineDash([3 * lineWidth, 3 * lineWidth]);
    pen.strokeRect(x + dx, y + dy, width, height);
    pen.stroke(new Path2D(`M${x + width / 2} ${y + height / 2}l${dx} ${dy}`));
    pen.setLineDash([]);
    pen.drawImage(sprite('lift', 1), x, y, width, height);
  }
}

/** Draws the cells from `first` up to `end`, where each is `zoom` pixels wide. */
export function drawTerrain(pen: Pen, grid: Grid, first: Point, end: Point, zoom: number): void {
  const hasPictures = zoom >= ART_TILE / 2;
  // From far away, one tile stands for its neighbours.
  const step = Math.ceil(2 / zoom);
  for (let y = first[1] - (first[1] % step); y < end[1]; y += step) {
    for (let x = first[0] - (first[0] % step); x < end[0]; x += step) {
      const tile = grid.tile(x, y);
      if (hasPictures) {
        const material = grid.material(x, y);
        if (tile !== Tile.empty || material) drawCell(pen, [x, y], { tile, material }, tile === Tile.solid ? ground(grid, x, y) : undefined);
      } else if (tile !== Tile.empty) {
        pen.fillStyle = colour(COLOURS[tile] ?? 'earth');
        pen.fillRect(x, y, step, step);
      }
    }
  }
  drawPlatforms(pen, grid.outline, 1.5 / zoom);
  const { start } = grid.outline;
  if (start) stand(pen, sprite('hero_idle'), [start[0] + 0.5, start[1] + 1]);
}
