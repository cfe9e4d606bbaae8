// A level as cells that can be changed. The Rust half reads it from a text level, and writes it back.

import { encode, joined, type Bytes } from '../bytes';
import { engine } from '../engine/engine';
import type { Material, Outline } from '../engine/protocol';
import type { Point } from '../numbers';

/** The numbers of the core's `Tile`. */
export const Tile = {
  empty: 0, solid: 1, oneWay: 2, slopeUp: 3, slopeDown: 4, gentleUpLow: 5, gentleUpHigh: 6,
  gentleDownHigh: 7, gentleDownLow: 8, ladder: 9, hazard: 10, coin: 11, goal: 12,
} as const;

export interface Cell {
  tile: number;
  material?: Material;
}

/** Such as "grip=0.1". */
export function describe(material: Material): string {
  return Object.entries(material).map(([key, value]) => `${key}=${value}`).sort().join(' ');
}

export class Grid {
  readonly outline: Outline;
  readonly #tiles: Bytes;
  /** 0 for no material, 1 for the outline's first, and so on. */
  readonly #madeOf: Bytes;

  private constructor(outline: Outline, cells: Bytes) {
    this.outline = outline;
    this.#tiles = cells.subarray(0, cells.length / 2);
    this.#madeOf = cells.subarray(cells.length / 2);
  }

  static read(text: string): Grid {
    const { value, bytes } = engine.ask('readGrid', {}, { bytes: encode(text) });
    return new Grid(value, bytes);
  }

  /** Throws if it is beyond a level's limits. */
  write(): string {
    return engine.ask('writeGrid', this.outline, { bytes: joined([this.#tiles, this.#madeOf]) }).value;
  }

  has([column, row]: Point): boolean {
    return column >= 0 && column < this.outline.columns && row >= 0 && row < this.outline.rows;
  }

  /** Above the level is sky, and beside and below it are walls. */
  tile(column: number, row: number): number {
    if (!this.has([column, row])) return row < 0 ? Tile.empty : Tile.solid;
    return this.#tiles[row * this.outline.columns + column] ?? Tile.empty;
  }

  material(column: number, row: number): Material | undefined {
    const number = this.#madeOf[row * this.outline.columns + column];
    return number ? this.outline.materials[number - 1] : undefined;
  }

  /** Sets every cell of the rectangle that has these corners. */
  fill(from: Point, to: Point, { tile, material }: Cell): void {
    const { columns, materials } = this.outline;
    const number = material ? materials.findIndex((it) => describe(it) === describe(material)) + 1 || materials.push(material) : 0;
    const [left, right] = [Math.min(from[0], to[0]), Math.max(from[0], to[0]) + 1];
    for (let row = Math.min(from[1], to[1]); row <= Math.max(from[1], to[1]); row++) {
      this.#tiles.fill(tile, row * columns + left, row * columns + right);
      this.#madeOf.fill(number, row * columns + left, row * columns + right);
    }
  }

  /** Each different cell that has a material. */
  materialCells(): Cell[] {
    const found = new Set<number>();
    if (this.outline.materials.length > 0) this.#madeOf.forEach((number, index) => number && found.add((number << 8) | (this.#tiles[index] ?? 0)));
    return Array.from(found, (it) => ({ tile: it & 255, material: this.outline.materials[(it >> 8) - 1] }));
  }

  /** The bottom left corner stays, as the ground is there. Platforms keep their tiles. */
  resized(columns: number, rows: number, tileSize: number): Grid {
    const old = this.outline;
    const down = rows - old.rows;
    const scaled = (pixels: number) => (pixels * tileSize) / old.tileSize;
    const platforms = old.platforms.map(({ bounds: [x, y, width, height], travel: [dx, dy], ...rest }) => ({
      bounds: [scaled(x), scaled(y) + down * tileSize, scaled(width), scaled(height)] as typeof old.platforms[number]['bounds'],
      travel: [scaled(dx), scaled(dy)] as Point,
      ...rest,
    }));
    const grid = new Grid({ ...old, columns, rows, tileSize, platforms }, new Uint8Array(2 * columns * rows));
    const start: Point | null = old.start && [old.start[0], old.start[1] + down];
    grid.outline.start = start && grid.has(start) ? start : null;
    for (let row = Math.max(0, down); row < rows; row++) {
      const first = (row - down) * old.columns;
      const last = first + Math.min(columns, old.columns);
      grid.#tiles.set(this.#tiles.subarray(first, last), row * columns);
      grid.#madeOf.set(this.#madeOf.subarray(first, last), row * columns);
    }
    return grid;
  }
}
