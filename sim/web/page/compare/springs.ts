// Every kind of spring, chasing a goal that the user drags.

import { drag, element, find } from '../dom';
import { engine } from '../engine/engine';
import { clamp, type Point } from '../numbers';
import { Plot, type Series } from '../plot';
import { watch } from '../signal';
import { animate } from '../views';
import { reason } from '../words';
import { colourOf, dial, numberDial, rateDial, tinted } from './controls';

const SHOWN_SECONDS = 4;
/** The springs are run from this long ago on each frame, so a change of setting redraws the whole plot. */
const KEPT_SECONDS = 12;
/** Until it is dragged, the goal jumps between these, at this interval. */
const [LOW, HIGH, JUMP_SECONDS] = [25, 75, 2];
const TOP = 100;
const PLOTTED_AT_FIRST = 4;

const controls = find('div', 'spring-controls');
const halfLife = dial(controls, 'Half-life', 's', [0.02, 0.03, 0.05, 0.075, 0.1, 0.15, 0.2, 0.3, 0.4, 0.6, 0.8, 1], 0.15);
const rate = rateDial(controls, 60);
const number = numberDial(controls);
const goal = find('input', 'spring-goal');
const pause = find('button', 'spring-pause');
const lanesHolder = find('div', 'lanes');
const plot = new Plot(find('div', 'spring-plot'));

let now = 0;
let isPaused = false;
/** When the goal changed, and to what. There are none until it is dragged. */
let moves: Point[] = [];

const jumping = (time: number) => (Math.floor(time / JUMP_SECONDS) % 2 === 0 ? HIGH : LOW);

function goalsAt(times: number[]): number[] {
  let next = 0;
  return times.map((time) => {
    while ((moves[next]?.[0] ?? Infinity) <= time) next++;
    return moves[next - 1]?.[1] ?? jumping(time);
  });
}

const chase = (goals: number[]) => engine.ask('springs', { goals, halfLife: halfLife.value, rate: rate.value, number: number.value });

const lanes = chase([]).value.map(({ name, about }, index) => {
  const box = element('input', { type: 'checkbox', checked: index < PLOTTED_AT_FIRST, onchange: draw });
  const dot = element('i');
  const track = element('div', { className: 'track' }, dot);
  track.onpointerdown = (down) => {
    const { left, width } = track.getBoundingClientRect();
    drag(down, (event) => aim((TOP * (event.clientX - left)) / width));
  };
  const label = element('label', { title: about }, box, element('b', {}, name), element('small', {}, about));
  lanesHolder.append(tinted(element('div', { className: 'lane' }, label, track), colourOf(index)));
  return { box, dot };
});

function draw(): void {
  const count = KEPT_SECONDS * rate.value;
  const times = Array.from({ length: count }, (_, index) => (Math.floor(now * rate.value) - count + 1 + index) / rate.value);
  const goals = goalsAt(times);
  const first = count - SHOWN_SECONDS * rate.value + 1;
  const points = (values: ArrayLike<number>) => times.slice(first).map((time, index): Point => [time - now, values[first + index] ?? 0]);
  const series: Series[] = [{ points: points(goals), colour: 'white', shapes: ['dashes'] }];
  let refusal = '';
  try {
    const positions = new Float64Array(chase(goals).bytes.buffer);
    lanes.forEach(({ box, dot }, index) => {
      const path = positions.subarray(index * count, (index + 1) * count);
      dot.style.left = `${path.at(-1)}%`;
      if (box.checked) series.push({ points: points(path), colour: colourOf(index), shapes: rate.value > 20 ? ['line'] : ['line', 'dots'] });
    });
  } catch (error) {
    refusal = reason(error);
  }
  find('p', 'spring-refusal').textContent = refusal;
  goal.valueAsNumber = moves.at(-1)?.[1] ?? jumping(now);
  lanesHolder.style.setProperty('--goal', `${goal.value}%`);
  plot.draw({ from: -SHOWN_SECONDS, to: 0, label: 'seconds' }, { from: 0, to: TOP, label: 'position' }, series);
}

function setPaused(value: boolean): void {
  isPaused = value;
  pause.textContent = value ? 'Run' : 'Pause';
}

function aim(position: number): void {
  const stale = moves.findLastIndex(([time]) => time < now - KEPT_SECONDS - 1);
  moves = [...moves.slice(Math.max(0, stale)), [now, Math.round(clamp(position, 0, TOP))]];
  setPaused(false);
  draw();
}

goal.oninput = () => aim(goal.valueAsNumber);
find('div', 'spring-plot').onpointerdown = (down) => {
  // A finger that goes up and down is scrolling the page.
  if (down.pointerType !== 'touch') drag(down, (event) => aim(TOP * plot.shareUp(event)));
};
pause.onclick = () => setPaused(!isPaused);
setPaused(matchMedia('(prefers-reduced-motion: reduce)').matches);

watch([halfLife, rate, number], draw);
animate(['compare'], (elapsedMs) => {
  if (isPaused) return;
  // A hidden tab's time does not count.
  now += Math.min(elapsedMs / 1000, 0.1);
  draw();
});
