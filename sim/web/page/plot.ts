// A plot with axes, as SVG at the size of its holder.

import { svg } from './dom';
import { rounded, type Point } from './numbers';

const MARGIN = { left: 40, right: 12, top: 22, bottom: 34 };
/** The least pixels between two ticks. */
const TICK_GAP = { x: 48, y: 26 };

export interface Axis {
  from: number;
  to: number;
  label: string;
  /** Ticks are at whole multiples of this, such as a tile. */
  unit?: number;
}

/** A line through its points, with dots on them, or the area below it. */
export interface Series {
  points: Point[];
  /** One of the game's colours. */
  colour: string;
  shapes: ('line' | 'dashes' | 'dots' | 'area')[];
}

function ticks({ from, to, unit }: Axis, pixels: number, gap: number): number[] {
  const least = ((to - from) * gap) / pixels;
  const decade = 10 ** Math.floor(Math.log10(least));
  const step = unit
    ? unit * 2 ** Math.max(0, Math.ceil(Math.log2(least / unit)))
    : decade * ([1, 2, 5].find((factor) => decade * factor >= least) ?? 10);
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step + 1e-9) - first + 1 }, (_, index) => (first + index) * step);
}

export class Plot {
  readonly #holder: HTMLElement;
  #size: Point = [0, 0];
  #redraw?: () => void;

  constructor(holder: HTMLElement) {
    this.#holder = holder;
    new ResizeObserver(() => {
      this.#size = [holder.clientWidth, holder.clientHeight];
      this.#redraw?.();
    }).observe(holder);
  }

  /** How far up the axes a pointer is, from 0 to 1. */
  shareUp(event: PointerEvent): number {
    const { top, bottom } = this.#holder.getBoundingClientRect();
    return (bottom - MARGIN.bottom - event.clientY) / (bottom - MARGIN.bottom - top - MARGIN.top);
  }

  draw(across: Axis, up: Axis, series: Series[]): void {
    this.#redraw = () => this.draw(across, up, series);
    const [width, height] = this.#size;
    const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom];
    if (right <= left || bottom <= top) return;
    const x = (value: number) => left + ((value - across.from) / (across.to - across.from)) * (right - left);
    const y = (value: number) => bottom - ((value - up.from) / (up.to - up.from)) * (bottom - top);

    const text = (content: string, x: number, y: number, anchor: string) => svg('text', { x, y, 'text-anchor': anchor }, content);
    const rule = (value: number, d: string) => svg('path', { d, class: value === 0 ? 'rule zero' : 'rule' });
    const axes = [
      ...ticks(across, right - left, TICK_GAP.x).flatMap((value) => [
        rule(value, `M${x(value)} ${top}V${bottom}`),
        text(rounded(value, 3), x(value), bottom + 15, 'middle'),
      ]),
      ...ticks(up, bottom - top, TICK_GAP.y).flatMap((value) => [
        rule(value, `M${left} ${y(value)}H${right}`),
        text(rounded(value, 3), left - 7, y(value) + 4, 'end'),
      ]),
      text(across.label, right, height - 3, 'end'),
      text(up.label, 0, 11, 'start'),
    ];

    const marks = series.flatMap(({ points, colour, shapes }) => {
      const places = points.map((point) => `${x(point[0]).toFixed(1)} ${y(point[1]).toFixed(1)}`);
      if (places.length === 0) return [];
      const line = `M${places.join('L')}`;
      const paths = { line, dashes: line, dots: `M${places.join('h0M')}h0`, area: `${line}V${bottom}H${left}Z` };
      return shapes.map((shape) => svg('path', { d: paths[shape], class: shape, color: `var(--${colour})` }));
    });
    this.#holder.replaceChildren(svg('svg', { width, height }, ...axes, ...marks));
  }
}
