// One stroke of a brush, from where it went down to where it is.

import type { Platform } from '../engine/protocol';
import { Tile, type Grid } from '../map/grid';
import type { Point } from '../numbers';
import { ERASER, type Brush } from './brushes';

const PLATFORM_TILES = 3;
/** Tiles a second. */
const PLATFORM_SPEED = 3;

export class Stroke {
  readonly from: Point;
  to: Point;
  readonly #grid: Grid;
  readonly #brush: Brush;
  readonly #isBox: boolean;

  constructor(grid: Grid, brush: Brush, isBox: boolean, from: Point) {
    this.#grid = grid;
    this.#brush = brush;
    this.#isBox = isBox;
    this.from = this.to = from;
  }

  /** A box or a platform is only outlined until the stroke ends. */
  get isOutlined(): boolean {
    return this.#brush === 'platform' || (this.#isBox && this.#brush !== 'start');
  }

  moveTo(cell: Point): void {
    const [x, y] = this.to;
    this.to = cell;
    if (this.isOutlined) return;
    // A quick pointer skips cells.
    const steps = Math.max(Math.abs(cell[0] - x), Math.abs(cell[1] - y), 1);
    for (let step = 1; step <= steps; step++) {
      const between: Point = [Math.round(x + ((cell[0] - x) * step) / steps), Math.round(y + ((cell[1] - y) * step) / steps)];
      this.#fill(between, between);
    }
  }

  end(): void {
    if (this.#brush === 'platform') this.#addPlatform();
    else if (this.isOutlined) this.#fill(this.from, this.to);
  }

  #fill(from: Point, to: Point): void {
    const { outline } = this.#grid;
    if (typeof this.#brush === 'string') {
      if (this.#grid.tile(...to) !== Tile.solid) outline.start = to;
      return;
    }
    this.#grid.fill(from, to, this.#brush);
    if (this.#brush !== ERASER) return;
    const overlaps = (axis: 0 | 1, low: number, size: number) =>
      low < (Math.max(from[axis], to[axis]) + 1) * outline.tileSize && low + size > Math.min(from[axis], to[axis]) * outline.tileSize;
    outline.platforms = outline.platforms.filter(({ bounds: [x, y, width, height] }) => !(overlaps(0, x, width) && overlaps(1, y, height)));
  }

  #addPlatform(): void {
    const { platforms, tileSize } = this.#grid.outline;
    const [dx, dy] = [this.to[0] - this.from[0], this.to[1] - this.from[1]];
    const platform: Platform = {
      bounds: [(this.from[0] - 1) * tileSize, this.from[1] * tileSize, PLATFORM_TILES * tileSize, tileSize],
      travel: [dx * tileSize, dy * tileSize],
      seconds: Math.max(1, Math.round(Math.hypot(dx, dy) / PLATFORM_SPEED)),
      isOneWay: false,
    };
    platforms.push(platform);
  }
}
