// The bar that says which work is open, and in which number type.

import { element, find } from '../dom';
import { catalogue } from '../engine/engine';
import { watch } from '../signal';
import { change, number, openId, openNew, openSaved, work } from './current';
import { entries, entry, trouble, type Entry } from './library';
import { SAMPLES } from './samples';

const WARNINGS = {
  blocked: 'This browser blocks storage, so your work will go when the page closes.',
  full: 'This browser’s storage is full, so your latest work will go when the page closes.',
};

const picker = find('select', 'work');
const numbers = find('select', 'number');

export function when({ changedAt }: Entry): string {
  return new Date(changedAt).toLocaleString(undefined, { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' });
}

function listWork(): void {
  const label = (it: Entry) => {
    const isShared = entries.value.some((other) => other !== it && other.work.name === it.work.name);
    return isShared ? `${it.work.name} (${when(it)})` : it.work.name;
  };
  const own = entries.value.map((it) => new Option(label(it), it.id));
  if (!entry(openId.value)) own.unshift(new Option(work.value.name, openId.value));
  const samples = SAMPLES.map((it, index) => new Option(it.tuning ? `${it.name}, with its tuning` : it.name, `sample ${index}`));
  picker.replaceChildren(element('optgroup', { label: 'Your work' }, ...own), element('optgroup', { label: 'Start from' }, ...samples));
  picker.value = openId.value;
}

watch([entries, openId], listWork);
picker.onchange = () => {
  const sample = SAMPLES.find((_, index) => picker.value === `sample ${index}`);
  if (sample) openNew(sample);
  else openSaved(picker.value);
  listWork();
};

numbers.append(...catalogue.numbers.map((name) => new Option(name)));
numbers.onchange = () => change({ number: numbers.value });
watch([number], () => (numbers.value = number.value));

watch([trouble], () => {
  find('p', 'unsaved').hidden = !trouble.value;
  find('span', 'unsaved-cause').textContent = trouble.value && WARNINGS[trouble.value];
});
