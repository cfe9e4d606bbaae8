// The controls beside the handheld: what to play, and the timeline of the last seconds.

import { find } from '../dom';
import { watch } from '../signal';
import { work } from '../work/current';
import { FRAME_RATE } from './clock';
import { ghostWork, keepAsGhost, moments, review, rewind, source } from './player';

for (const name of ['game', 'level'] as const) {
  const input = find('input', `source-${name}`);
  input.onchange = () => (source.value = name);
  watch([source], () => (input.checked = source.value === name));
}
watch([work], () => (find('span', 'source-name').textContent = work.value.name));

const scrubber = find('input', 'scrubber');
const toggle = find('button', 'replay');
const time = find('span', 'moment');
const hint = find('p', 'timeline-hint');
const ghostKey = find('div', 'ghost-key');
const paused = find('p', 'paused');

scrubber.oninput = () => rewind(scrubber.valueAsNumber, false);
toggle.onclick = () => {
  const { moment = Infinity, isRunning = false } = review.value ?? {};
  rewind(!isRunning && moment >= moments.value - 1 ? 0 : moment, !isRunning);
};
find('button', 'keep-ghost').onclick = keepAsGhost;

watch([moments, review, ghostWork], () => {
  const last = Math.max(0, moments.value - 1);
  const moment = review.value?.moment ?? last;
  scrubber.disabled = toggle.disabled = moments.value === 0;
  scrubber.max = String(last);
  scrubber.value = String(moment);
  time.textContent = scrubber.ariaValueText = `${(moment / FRAME_RATE).toFixed(2)} s`;
  toggle.textContent = review.value?.isRunning ? 'Pause' : 'Replay';
  paused.hidden = review.value?.isRunning !== false;
  ghostKey.hidden = !ghostWork.value;
  hint.textContent = review.value ? 'Move or jump to play on from here.' : 'Play, then move a slider: the same inputs replay with the new feel.';
});
