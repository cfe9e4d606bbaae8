// The presets and the sliders, made from the table of fields.

import { choice, element, find } from '../dom';
import { catalogue, engine } from '../engine/engine';
import type { Field } from '../engine/protocol';
import { ensureTake } from '../play/player';
import { whileShown } from '../views';
import { title } from '../words';
import { readTuning } from '../work/checked';
import { tuning } from '../work/current';
import { tuningHistory } from '../work/history';
import { slider } from './slider';

/** These groups come first, and the others as the table has them. */
const FIRST_GROUPS = ['jump', 'run', 'wall', 'dash'];

const groupOf = ({ key }: Field) => key.split(/[._]/)[0] ?? key;

function retune(toml: string, gesture?: unknown): void {
  ensureTake();
  tuningHistory.change(toml, gesture);
}

const sliders = catalogue.fields.map((field) => ({
  group: groupOf(field),
  ...slider(field, (value, gesture) => retune(engine.ask('setField', { tuning: tuning.value, key: field.key, value }).value.toml, gesture)),
}));

const groups = Array.from(new Set([...FIRST_GROUPS, ...catalogue.fields.map(groupOf)]), (group, index) => {
  const rows = sliders.filter((it) => it.group === group).map((it) => it.row);
  const open = () => find('div', 'fields').replaceChildren(...rows);
  const { input, label } = choice('group', open, title(group));
  input.checked = index === 0;
  if (input.checked) open();
  return { label, rows };
});
find('div', 'groups').append(...groups.map((it) => it.label));

const presets = catalogue.presets.map((preset) => ({
  values: preset.tuning.values,
  button: element('button', { onclick: () => retune(preset.tuning.toml) }, title(preset.name)),
}));
find('div', 'presets').append(...presets.map((it) => it.button));

whileShown(['tune'], [tuning], () => {
  const { values } = readTuning(tuning.value);
  const changes = (preset: { values: number[] }) => values.filter((value, index) => value !== preset.values[index]).length;
  const nearest = presets.reduce((best, it) => (changes(it) < changes(best) ? it : best));
  for (const preset of presets) preset.button.ariaPressed = preset !== nearest ? 'false' : changes(preset) === 0 ? 'true' : 'mixed';
  sliders.forEach((it, index) => it.show(values[index] ?? 0, nearest.values[index] ?? 0));
  for (const { label, rows } of groups) label.classList.toggle('changed', rows.some((row) => row.classList.contains('changed')));
});
