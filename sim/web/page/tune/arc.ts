// The arc of a running jump, beside the one from before the tuning changed.

import { find } from '../dom';
import { engine } from '../engine/engine';
import type { Arcs, Work } from '../engine/protocol';
import { rounded, type Point } from '../numbers';
import { Plot } from '../plot';
import { ghostWork } from '../play/player';
import { whileShown } from '../views';
import { reason } from '../words';
import { playable } from '../work/current';

/** With more ticks than this, their dots would only thicken the line. */
const MOST_DOTS = 90;

const holder = find('div', 'arc');
const caption = find('p', 'arc-figures');
const plot = new Plot(holder);

const arcsOf = (work: Work) => engine.ask('arcs', { ...work, level: '' }).value;
const most = (path: Point[], axis: 0 | 1) => path.reduce((found, point) => Math.max(found, point[axis]), 0);

/** The axes grow in jumps, so that a changing arc is seen to change. */
const roomFor = (pixels: number, least: number) => least * 1.5 ** Math.max(0, Math.ceil(Math.log(pixels / least) / Math.log(1.5)));

function draw({ held, tapped, rate }: Arcs, old: Point[]): void {
  const both = [...held, ...old];
  plot.draw(
    { from: 0, to: roomFor(most(both, 0), 80), label: 'distance, px', unit: 8 },
    { from: 0, to: roomFor(most(both, 1), 48), label: 'height, px', unit: 8 },
    [
      { points: old, colour: 'lilac', shapes: ['dashes'] },
      { points: tapped, colour: 'sky', shapes: ['line'] },
      { points: held, colour: 'gold', shapes: held.length > MOST_DOTS ? ['line'] : ['line', 'dots'] },
    ],
  );
  const [far, high, low] = [most(held, 0), most(held, 1), most(tapped, 1)].map((pixels) => rounded(pixels, 1));
  caption.textContent = `${high} px high and ${far} px long, in ${rounded((held.length - 1) / rate, 2)} s. A tap rises ${low} px.`;
}

whileShown(['tune'], [playable, ghostWork], () => {
  try {
    draw(arcsOf(playable.value), ghostWork.value ? arcsOf(ghostWork.value).held : []);
    holder.classList.remove('stale');
    caption.className = '';
  } catch (error) {
    holder.classList.add('stale');
    caption.className = 'refusal';
    caption.textContent = reason(error);
  }
});
