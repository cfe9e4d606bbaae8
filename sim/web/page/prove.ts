// Runs the conformance suite in this browser.

import { element, find } from './dom';
import { Background } from './engine/background';
import { catalogue } from './engine/engine';
import type { Case } from './engine/protocol';
import { reason } from './words';

const verdict = find('div', 'proof');
const progress = find('progress', 'proof-progress');
const table = find('table', 'cases');
const body = table.createTBody();
const background = new Background();

const hex = (hash: number | null) => hash?.toString(16).padStart(8, '0') ?? 'none';

table.createTHead().append(element('tr', {}, ...['Case', ...catalogue.numbers].map((name) => element('th', { scope: 'col' }, name))));

function say(state: string, heading: string, detail = ''): void {
  verdict.dataset.state = state;
  find('h2', 'proof-answer').textContent = heading;
  find('p', 'proof-detail').textContent = detail;
  progress.hidden = state !== 'running';
}

function list({ name, number, hash, expected }: Case): void {
  const row =
    [...body.rows].find((it) => it.cells[0]?.textContent === name) ??
    body.appendChild(element('tr', {}, element('th', { scope: 'row' }, name), ...catalogue.numbers.map(() => element('td'))));
  const cell = hash === expected ? element('td', { className: 'good' }, hex(hash)) : element('td', { className: 'bad' }, `${hex(hash)}, not ${hex(expected)}`);
  row.cells[catalogue.numbers.indexOf(number) + 1]?.replaceWith(cell);
}

find('button', 'run-suite').onclick = () => {
  let agreed = 0;
  progress.value = 0;
  body.replaceChildren();
  table.hidden = false;
  say('running', 'Running…');
  background.ask('conformance', {}, {
    onProgress(done) {
      progress.max = done.count;
      progress.value += 1;
      agreed += Number(done.hash === done.expected);
      list(done);
    },
    onReply({ value: count }) {
      if (agreed === count) say('passed', 'Every bit agrees.', `All ${count} cases gave their pinned hashes in this browser.`);
      else say('failed', 'This browser differs.', `${count - agreed} of ${count} cases gave another hash. They are marked below.`);
    },
    onError: (error) => say('failed', 'The suite did not finish.', reason(error)),
  });
};
