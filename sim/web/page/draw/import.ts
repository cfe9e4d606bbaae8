// Opens the user's files, and shows what the readers say of them.

import { joined } from '../bytes';
import { element, find } from '../dom';
import { Background } from '../engine/background';
import { engine } from '../engine/engine';
import type { Flags, Reply } from '../engine/protocol';
import { complain, dismiss, tell } from '../messages';
import { source } from '../play/player';
import { go } from '../views';
import { reason, sentence } from '../words';
import { LONGEST_NAME } from '../work/checked';
import { openId, openNew } from '../work/current';
import { levelHistory, tuningHistory } from '../work/history';
import { dropped, picked, type Given } from './files';

const panel = find('section', 'import');
const form = find('form', 'import-options');
const maps = find('select', 'import-map');
const notes = find('ul', 'import-notes');
const background = new Background();

let files: Given[] = [];
/** The work that was made of them, unless they have been refused so far. */
let madeId: string | undefined;

function flags(): Flags {
  const text = (name: string) => find('input', `import-${name}`).value.trim() || null;
  const lines = (name: string) => find('textarea', `import-${name}`).value.split('\n').map((line) => line.trim()).filter(Boolean);
  // A box that is not ticked leaves it to the map's settings.
  return { level: text('level'), layer: lines('layer'), tile: lines('tile'), start: text('start'), world: find('input', 'import-world').checked || null };
}

function report(heading: string, items: HTMLElement[] = [], isBusy = false): void {
  find('h2', 'import-heading').textContent = heading;
  notes.replaceChildren(...items);
  panel.ariaBusy = String(isBusy);
  panel.hidden = false;
}

function refuse(error: unknown): void {
  report('Not opened, and your work is as it was', [element('li', { className: 'refusal', role: 'alert' }, reason(error))]);
}

function accept(outcome: Reply<'import'>['value']['outcome']): void {
  if ('error' in outcome) return refuse(outcome.error);
  try {
    if (madeId === openId.value) levelHistory.change(outcome.level);
    else openNew({ name: outcome.name.slice(0, LONGEST_NAME), level: outcome.level });
  } catch (error) {
    return refuse(error);
  }
  madeId = openId.value;
  source.value = 'level';
  report(`Opened ${maps.selectedOptions[0]?.text ?? outcome.name}`, outcome.notes.map((note) => element('li', {}, sentence(note))));
}

/** Reads the chosen map, or else finds which of the files are maps and reads the first. */
function read(chosen?: number): void {
  report('Reading…', [], true);
  const candidates = chosen === undefined ? files.flatMap((file, index) => (file.kind === 'level' ? [index] : [])) : [chosen];
  const question = { files: files.map(({ path, bytes }) => ({ path, length: bytes.length })), candidates, flags: flags() };
  background.ask('import', question, {
    bytes: joined(files.map((it) => it.bytes)),
    onReply({ value }) {
      if (chosen === undefined) maps.replaceChildren(...value.maps.map((index) => new Option(files[index]?.path, String(index))));
      find('label', 'import-maps').hidden = maps.length < 2;
      accept(value.outcome);
    },
    onError: refuse,
  });
}

function openTuning({ path, bytes }: Given): void {
  tuningHistory.change(engine.ask('readTuning', { name: path }, { bytes }).value.toml);
  go('tune');
  tell(`Opened the tuning ${path}. Undo brings back the one before.`);
}

function openLevel(given: Given[]): void {
  const hasLevel = given.some((it) => it.kind === 'level');
  // A tileset may come after the map that was refused for lack of it. Otherwise the
  // earlier files go, so that no map is read with another's tileset of the same name.
  const isAddition = !hasLevel || (madeId === undefined && given.every((it) => it.kind === 'part' || /\.json$/i.test(it.path)));
  files = [...given, ...(isAddition ? files.filter((old) => !given.some((it) => it.path === old.path)) : [])];
  if (hasLevel) madeId = undefined;
  if (!isAddition) form.reset();
  maps.replaceChildren();
  go('draw');
  read();
}

async function open(reading: Promise<Given[]>): Promise<void> {
  try {
    const given = await reading;
    dismiss();
    const tuning = given.find((it) => it.kind === 'tuning');
    const others = given.filter((it) => it.kind !== 'tuning');
    if (tuning) openTuning(tuning);
    if (others.length > 0) openLevel(others);
    if (given.length === 0) throw new Error('give a level, a map with its tilesets, or a tuning; images are not needed');
  } catch (error) {
    complain(`Not opened, and your work is as it was. ${reason(error)}`);
  }
}

const chosenMap = () => (maps.value ? Number(maps.value) : undefined);

form.onsubmit = (event) => {
  event.preventDefault();
  read(chosenMap());
};
maps.onchange = () => {
  madeId = undefined;
  form.reset();
  read(chosenMap());
};
find('button', 'import-close').onclick = () => {
  background.cancel();
  panel.hidden = true;
  files = [];
};
openId.subscribe(() => (panel.hidden = true));

const input = find('input', 'files');
find('button', 'open').onclick = () => input.click();
input.onchange = () => {
  void open(picked(input.files ?? []));
  // The same file can then be picked again, after it is saved.
  input.value = '';
};

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;
addEventListener('dragover', (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.add('dropping');
});
addEventListener('dragleave', (event) => event.relatedTarget ?? document.body.classList.remove('dropping'));
addEventListener('drop', (event) => {
  if (!event.dataTransfer || !hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove('dropping');
  void open(dropped(event.dataTransfer));
});
