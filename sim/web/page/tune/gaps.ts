// The chart of the widest gap for each height of ledge.

import { find } from '../dom';
import { Background } from '../engine/background';
import type { Chart } from '../engine/protocol';
import { rounded, type Point } from '../numbers';
import { Plot } from '../plot';
import { whileShown } from '../views';
import { reason, sentence } from '../words';
import { playable } from '../work/current';

/** How long a chart that is out of date may go on, before it is cancelled for the next. */
const PATIENCE_MS = 150;

const holder = find('div', 'gaps');
const caption = find('p', 'gaps-figures');
const plot = new Plot(holder);
const background = new Background();

function draw({ tileSize, rows, notes }: Chart): void {
  const edge = (gap: (row: Chart['rows'][number]) => number | null) => {
    const points = rows.flatMap((row): Point[] => {
      const pixels = gap(row);
      return pixels === null ? [] : [[pixels / tileSize, row.height / tileSize]];
    });
    return points[0] ? [[0, points[0][1]] as Point, ...points] : [];
  };
  const [widest, plain] = [edge((row) => row.widest), edge((row) => row.plain)];
  plot.draw(
    { from: 0, to: Math.floor(Math.max(0, ...widest.map(([gap]) => gap))) + 1, label: `gap, in tiles of ${tileSize} px`, unit: 1 },
    { from: widest.at(-1)?.[1] ?? 0, to: Math.floor(widest[0]?.[1] ?? 0) + 1, label: 'ledge height, tiles', unit: 1 },
    [
      { points: widest, colour: 'sage', shapes: ['area', 'line'] },
      { points: plain, colour: 'gold', shapes: ['area', 'line'] },
    ],
  );
  const flat = rows.find((row) => row.height === 0);
  const tiles = (pixels: number | null) => rounded((pixels ?? 0) / tileSize, 2);
  const summary = flat ? [`On flat ground it clears ${tiles(flat.plain)} tiles, or ${tiles(flat.widest)} with every move timed perfectly`] : [];
  caption.textContent = [...summary, ...notes].map(sentence).join(' ');
}

let timer: ReturnType<typeof setTimeout> | undefined;

function finish(isRefused: boolean): void {
  holder.ariaBusy = String(timer !== undefined);
  holder.classList.toggle('stale', isRefused);
  caption.className = isRefused ? 'refusal' : '';
}

function measure(): void {
  timer = undefined;
  background.ask('chart', playable.value, {
    onReply({ value }) {
      finish(false);
      draw(value);
    },
    onError(error) {
      finish(true);
      caption.textContent = reason(error);
    },
  });
}

whileShown(['tune'], [playable], () => {
  holder.ariaBusy = 'true';
  clearTimeout(timer);
  if (background.isBusy) timer = setTimeout(measure, PATIENCE_MS);
  else measure();
});
