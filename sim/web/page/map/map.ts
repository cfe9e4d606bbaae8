// A level that scrolls and zooms, with a cursor. Only the part in sight is drawn, so any size will do.

import { colour } from '../art';
import { context, element } from '../dom';
import { clamp, type Point } from '../numbers';
import type { Grid } from './grid';
import { ART_TILE, drawTerrain } from './terrain';

/** Pixels for a tile. */
const ZOOMS = [0.125, 0.25, 0.5, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 32, 40, 48];
/** Its height is at most this share of the window's. */
const MOST_HEIGHT = 0.62;
const MOVES: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** What is in sight: the cells from `first` up to `end`, each `zoom` pixels wide. */
export interface Sight {
  first: Point;
  end: Point;
  zoom: number;
}

/** A unit of the pen is one tile. */
export type Painter = (pen: CanvasRenderingContext2D, sight: Sight) => void;

interface Options {
  label: string;
  /** Fitting the level in goes no smaller than this. */
  leastZoom: number;
  /** Draws over the level, and is called again by `repaint`. */
  paint: Painter;
  onCursor?: (cell: Point, event: KeyboardEvent) => void;
}

export class LevelMap {
  /** It has the level's size on the screen, and takes the pointer. */
  readonly sheet = element('div', { className: 'sheet' });
  /** It takes the keyboard. */
  readonly scroller = element('div', { className: 'scroller', tabIndex: 0, role: 'application' }, this.sheet);
  readonly #terrain = element('canvas');
  readonly #overlay = element('canvas');
  readonly #place = element('output', { className: 'place' });
  readonly #options: Options;
  #grid: Grid | undefined;
  #cursor: Point = [0, 0];
  #isPointedAt = false;
  /** Until the user chooses one, the level is fitted in. */
  #chosenZoom: number | undefined;
  #zoom = ART_TILE;

  constructor(holder: HTMLElement, options: Options) {
    this.#options = options;
    this.scroller.ariaLabel = options.label;
    this.sheet.append(element('div', { className: 'layers' }, this.#terrain, this.#overlay));
    const button = (text: string, ariaLabel: string, onclick: () => void) => element('button', { className: 'quiet', ariaLabel, onclick }, text);
    const zooms = [
      button('−', 'Zoom out', () => this.#zoomTo(ZOOMS.findLast((it) => it < this.#zoom) ?? this.#zoom)),
      button('Fit', 'Fit the level in', () => this.#zoomTo(this.#fitted(0))),
      button('+', 'Zoom in', () => this.#zoomTo(ZOOMS.find((it) => it > this.#zoom) ?? this.#zoom)),
    ];
    holder.append(this.scroller, element('div', { className: 'map-foot' }, this.#place, ...zooms));

    new ResizeObserver(() => this.redraw()).observe(holder);
    this.scroller.onscroll = () => this.redraw();
    this.scroller.onfocus = this.scroller.onblur = () => this.repaint();
    this.scroller.addEventListener('keydown', (event) => this.#steer(event));
    this.sheet.addEventListener('pointermove', (event) => this.#point(this.cellAt(event), true));
    this.sheet.addEventListener('pointerleave', () => this.#point(this.#cursor, false));
  }

  get cursor(): Point {
    return this.#cursor;
  }

  /** A level that `isNew` is fitted in, with its start in sight. */
  show(grid: Grid, isNew: boolean): void {
    this.#grid = grid;
    if (isNew) this.#chosenZoom = undefined;
    this.#cursor = this.#inside(isNew ? (grid.outline.start ?? [0, 0]) : this.#cursor);
    this.redraw();
    if (isNew) this.#centre(this.#cursor);
  }

  /** The nearest cell. */
  cellAt({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.sheet.getBoundingClientRect();
    return this.#inside([Math.floor((clientX - left) / this.#zoom), Math.floor((clientY - top) / this.#zoom)]);
  }

  redraw(): void {
    const grid = this.#grid;
    if (!grid || this.scroller.offsetParent === null) return;
    this.#zoom = this.#chosenZoom ?? this.#fitted(this.#options.leastZoom);
    this.scroller.style.maxHeight = `${Math.ceil(MOST_HEIGHT * innerHeight)}px`;
    this.sheet.style.width = `${grid.outline.columns * this.#zoom}px`;
    this.sheet.style.height = `${grid.outline.rows * this.#zoom}px`;
    this.#draw(this.#terrain, (pen, { first, end, zoom }) => drawTerrain(pen, grid, first, end, zoom));
    this.repaint();
  }

  /** Draws only what is over the level. */
  repaint(): void {
    this.#draw(this.#overlay, (pen, sight) => {
      this.#options.paint(pen, sight);
      if (!this.#isPointedAt && !this.scroller.matches(':focus-visible')) return;
      for (const [name, width] of [['ink', 4], ['white', 2]] as const) {
        pen.strokeStyle = colour(name);
        pen.lineWidth = width / sight.zoom;
        pen.strokeRect(...this.#cursor, 1, 1);
      }
    });
  }

  #draw(canvas: HTMLCanvasElement, paint: Painter): void {
    if (!this.#grid) return;
    const { columns, rows } = this.#grid.outline;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.scroller;
    const zoom = this.#zoom;
    const [width, height] = [Math.min(clientWidth, columns * zoom), Math.min(clientHeight, rows * zoom)];
    Object.assign(canvas, { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    const pen = context(canvas);
    const scale = zoom * devicePixelRatio;
    pen.setTransform(scale, 0, 0, scale, -Math.round(scrollLeft * devicePixelRatio), -Math.round(scrollTop * devicePixelRatio));
    pen.imageSmoothingEnabled = scale < ART_TILE;
    // A goal's picture reaches into the cells around it.
    const first = this.#inside([Math.floor(scrollLeft / zoom) - 1, Math.floor(scrollTop / zoom)]);
    const last = this.#inside([Math.ceil((scrollLeft + width) / zoom), Math.ceil((scrollTop + height) / zoom) + 1]);
    paint(pen, { first, end: [last[0] + 1, last[1] + 1], zoom });
  }

  #inside([column, row]: Point): Point {
    const { columns = 1, rows = 1 } = this.#grid?.outline ?? {};
    return [clamp(column, 0, columns - 1), clamp(row, 0, rows - 1)];
  }

  #fitted(least: number): number {
    const { columns = 1, rows = 1 } = this.#grid?.outline ?? {};
    const room = Math.min(this.scroller.offsetWidth / columns, (MOST_HEIGHT * innerHeight) / rows);
    return Math.max(least, ZOOMS.findLast((it) => it <= room) ?? Math.min(...ZOOMS));
  }

  #zoomTo(zoom: number): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.scroller;
    const across = scrollLeft + Math.min(clientWidth, this.sheet.offsetWidth) / 2;
    const middle: Point = [across / this.#zoom, (scrollTop + clientHeight / 2) / this.#zoom];
    this.#chosenZoom = zoom;
    this.redraw();
    this.#centre(middle);
  }

  #centre([column, row]: Point): void {
    this.scroller.scrollTo(column * this.#zoom - this.scroller.clientWidth / 2, row * this.#zoom - this.scroller.clientHeight / 2);
  }

  #point(cell: Point, isPointedAt: boolean): void {
    if (String(cell) === String(this.#cursor) && isPointedAt === this.#isPointedAt) return;
    [this.#cursor, this.#isPointedAt] = [cell, isPointedAt];
    this.#place.value = `Column ${cell[0]}, row ${cell[1]}`;
    this.repaint();
  }

  #steer(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (!move || event.altKey || event.metaKey) return;
    event.preventDefault();
    const cell = this.#inside([this.#cursor[0] + move[0], this.#cursor[1] + move[1]]);
    this.#point(cell, this.#isPointedAt);
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.scroller;
    const follow = (index: number, scroll: number, size: number) => clamp(scroll, (index + 2) * this.#zoom - size, (index - 1) * this.#zoom);
    this.scroller.scrollTo(follow(cell[0], scrollLeft, clientWidth), follow(cell[1], scrollTop, clientHeight));
    this.#options.onCursor?.(cell, event);
  }
}
