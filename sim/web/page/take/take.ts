// Shows the work in the chosen form, to copy or to download.

import { decode, type Bytes } from '../bytes';
import { choice, element, find } from '../dom';
import { complain, tell } from '../messages';
import { moments } from '../play/player';
import { Signal } from '../signal';
import { view, whileShown } from '../views';
import { reason } from '../words';
import { LONGEST_NAME } from '../work/checked';
import { change, work } from '../work/current';
import { download, stem } from './download';
import { FORMS, type Form } from './forms';

const MOST_SHOWN_BYTES = 20_000;

const panel = find('div', 'export');
const preview = find('pre', 'preview');
const advice = find('p', 'advice');
const buttons = { copy: find('button', 'copy'), download: find('button', 'download') };
const name = find('input', 'name');
const chosen = new Signal<Form | undefined>(undefined);

for (const [group, forms] of Object.entries(FORMS)) {
  const labels = forms.map((form) => {
    const { input, label } = choice('form', () => (chosen.value = form), form.name);
    input.ariaLabel = `${group} as ${form.name}`;
    chosen.value ??= form;
    input.checked = chosen.value === form;
    return label;
  });
  find('div', 'forms').append(element('h3', {}, group), element('div', { className: 'choices' }, ...labels));
}

async function copy(bytes: Bytes): Promise<void> {
  try {
    await navigator.clipboard.writeText(decode(bytes));
    tell('Copied.');
  } catch {
    getSelection()?.selectAllChildren(preview);
    complain('this browser does not let the page copy; the text is selected, for you to copy');
  }
}

function offer(form: Form, bytes: Bytes): void {
  const { ending, isBinary } = form;
  // A link is shown whole, as it may have to be copied by hand.
  const isCut = ending && bytes.length > MOST_SHOWN_BYTES;
  preview.textContent = isBinary
    ? `${bytes.length.toLocaleString('en')} bytes: the level, the tuning, your inputs, and the hash of every tick.`
    : decode(isCut ? bytes.subarray(0, MOST_SHOWN_BYTES) : bytes) + (isCut ? '\n…' : '');
  preview.className = ending && !isBinary ? '' : 'wrapped';
  advice.textContent = form.advice(stem(), bytes);
  buttons.copy.onclick = () => void copy(bytes);
  buttons.download.onclick = () => download(ending ?? '', bytes);
  buttons.copy.disabled = buttons.download.disabled = false;
}

let latest = {};

async function show(): Promise<void> {
  const form = chosen.value;
  if (!form) return;
  const request = (latest = {});
  name.value = work.value.name;
  find('h2', 'file-name').textContent = form.ending ? stem() + form.ending : 'A link to this work';
  buttons.copy.hidden = !!form.isBinary;
  buttons.copy.classList.toggle('primary', !form.ending);
  buttons.download.hidden = !form.ending;
  buttons.copy.disabled = buttons.download.disabled = true;
  panel.ariaBusy = 'true';
  try {
    const bytes = await form.make(work.value);
    if (request === latest) offer(form, bytes);
  } catch (error) {
    if (request !== latest) return;
    preview.className = 'wrapped refusal';
    preview.textContent = reason(error);
    advice.textContent = '';
  }
  if (request === latest) panel.ariaBusy = 'false';
}

name.maxLength = LONGEST_NAME;
name.onchange = () => change({ name: name.value.trim() || work.value.name });

// The replay grows while another view is showing.
whileShown(['take'], [work, chosen, moments, view], () => void show());
