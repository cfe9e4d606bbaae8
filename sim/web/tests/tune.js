// Tuning, and going over the last seconds.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { ROOT, assertSaysAsCommand, file, open } from './playground.js';

const HEIGHT = '[id="field-jump.height"]';

test('every field in the manual has a control', async (t) => {
  const tab = await open(t, { address: '#tune' });
  const shown = [];
  for (const group of await tab.page.locator('#groups input').all()) {
    await group.check();
    shown.push(...(await tab.page.locator('#fields label').evaluateAll((labels) => labels.map((it) => it.title))));
  }
  const table = readFileSync(join(ROOT, 'docs/tuning.md'), 'utf8').split('## Fields')[1].split('\n## ')[0];
  const keys = Array.from(table.matchAll(/^\| `([\w.]+)`/gm), ([, key]) => key);
  assert.deepEqual(shown.sort(), keys.sort());
});

test('the arc and the chart follow the jump that is asked for', async (t) => {
  const tab = await open(t, { address: '#tune' });
  const gaps = await tab.shows('#gaps[aria-busy=false] + p', 'clears');
  await tab.enter(HEIGHT, '48');
  await tab.enter('[id="field-jump.time_up"]', '0.5');
  await tab.shows('#arc-figures', /^48 px high/);
  assert.notEqual(await tab.shows('#gaps[aria-busy=false] + p', 'clears'), gaps);
  await tab.press('Undo');
  await tab.press('Undo');
  await tab.shows('#gaps[aria-busy=false] + p', gaps);
});

test('a refused value says why, and changes nothing', async (t) => {
  const tab = await open(t, { address: '#tune' });
  await tab.enter(HEIGHT, '40');
  await tab.enter(HEIGHT, '-3');
  await tab.shows('#fields .refusal', 'jump.height');
  assert.match((await tab.take('Tuning as TOML')).text, /^height = 40\b/m);
});

test('the same inputs replay under a new tuning, beside a ghost', async (t) => {
  // A ledge of five tiles, which the default jump cannot reach.
  const tab = await open(t);
  await tab.openLevel(`${'........\n'.repeat(4)}....GGGG\n${'....####\n'.repeat(4)}P...####\n########\n`);
  await tab.go('tune');
  await tab.play(40, 'ArrowRight');
  await tab.play(60, 'ArrowRight', 'z');
  assert.doesNotMatch(await tab.verified(), /goal/);

  await tab.go('tune');
  await tab.page.fill('#scrubber', '10');
  const early = await tab.screen();
  await tab.page.fill('#scrubber', '55');
  assert.notEqual(await tab.screen(), early);
  await tab.page.fill('#scrubber', '10');
  assert.equal(await tab.screen(), early);

  await tab.enter(HEIGHT, '48');
  await tab.shows('#ghost-key');
  assert.match(await tab.verified(), /goal/);
});

test('a tuning file opens, and a broken one is refused in the command\'s words', async (t) => {
  const tab = await open(t);
  await tab.page.setInputFiles('#files', file('feel.toml', '\ufeff[jump]\r\nheight = 44\r\n'));
  await tab.shows('#arc-figures', /^44 px high/);
  await tab.page.setInputFiles('#files', file('typo.toml', '[jump]\nhieght = 9\n'));
  assertSaysAsCommand(await tab.shows('.message.error'), 'chart', '--tuning', 'typo.toml');
  assert.equal(await tab.page.inputValue(HEIGHT), '44');
});
