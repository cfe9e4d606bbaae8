// One jump, as each stepper flies it.

import { element, find } from '../dom';
import { engine } from '../engine/engine';
import { Plot, type Series } from '../plot';
import { whileShown } from '../views';
import { reason, title } from '../words';
import { colourOf, dial, numberDial, rateDial, tinted } from './controls';

const controls = find('div', 'stepper-controls');
const height = dial(controls, 'Height', 'px', [8, 16, 24, 32, 48, 64, 96, 128], 32);
const timeUp = dial(controls, 'Time up', 's', [0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 0.8, 1], 0.4);
const rate = rateDial(controls, 15);
const number = numberDial(controls);
const plot = new Plot(find('div', 'stepper-plot'));

function draw(): void {
  const { exact, steppers } = engine.ask('steppers', { height: height.value, timeUp: timeUp.value, rate: rate.value, number: number.value }).value;
  const peaks = steppers.map(({ path }) => Math.max(...path.map(([, y]) => y)));
  const series = steppers.map(({ path }, index): Series => ({
    points: path.filter(([, y]) => y > -0.02 * height.value),
    colour: colourOf(index),
    shapes: rate.value > 60 ? ['line'] : ['line', 'dots'],
  }));
  plot.draw(
    { from: 0, to: Math.max(2.4 * timeUp.value, ...series.map(({ points }) => points.at(-1)?.[0] ?? 0)), label: 'seconds' },
    { from: 0, to: Math.max(1.25 * height.value, ...peaks), label: 'height, px' },
    [...series, { points: exact, colour: 'white', shapes: ['dashes'] }],
  );
  const rows = steppers.map(({ name }, index) => {
    const peak = peaks[index] ?? 0;
    const error = (peak / height.value - 1).toLocaleString('en', { style: 'percent', minimumFractionDigits: 1, signDisplay: 'exceptZero' });
    const key = tinted(element('span', { className: 'key' }, title(name)), colourOf(index));
    return element('tr', {}, element('th', { scope: 'row' }, key), element('td', {}, `${peak.toFixed(2)} px`), element('td', {}, error));
  });
  find('tbody', 'peaks').replaceChildren(...rows);
}

whileShown(['compare'], [height, timeUp, rate, number], () => {
  const refusal = find('p', 'stepper-refusal');
  try {
    draw();
    refusal.textContent = '';
  } catch (error) {
    refusal.textContent = reason(error);
  }
});
