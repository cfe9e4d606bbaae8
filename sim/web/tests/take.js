// Taking the work away, sharing it and keeping it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { ROOT, open, springtail } from './playground.js';

const ROOM = '........\n........\nP.o....G\n########\n';

async function withWork(t, options) {
  const tab = await open(t, options);
  await tab.openLevel(ROOM, 'cave.txt');
  await tab.go('tune');
  await tab.page.selectOption('#number', 'f32');
  await tab.enter('[id="field-jump.height"]', '41.5');
  return tab;
}

async function assertHasWork(tab) {
  assert.match((await tab.take('Tuning as TOML')).text, /^height = 41\.5\b/m);
  const { name, text } = await tab.take('Level as Text');
  assert.equal(name, 'cave.txt');
  assert.ok(text.includes(ROOM));
  assert.equal(await tab.page.inputValue('#number'), 'f32');
}

test('the files give the command the same run, hash for hash', async (t) => {
  const tab = await withWork(t);
  await tab.go('check');
  await tab.shows('#verdict[data-state=reached]');
  const [ours, inputs] = [await tab.download('Download replay'), await tab.download('Download inputs')];
  const [level, tuning] = [await tab.take('Level as Text'), await tab.take('Tuning as TOML')];
  springtail('run', level.path, '--tuning', tuning.path, '--inputs', inputs.path, '--number', 'f32', '--record', 'theirs.replay');
  const { status, stdout, stderr } = springtail('diff', ours.path, 'theirs.replay');
  assert.equal(status, 0, stdout + stderr);
});

test('the Rust holds the tuning, and the C compiles', async (t) => {
  const tab = await withWork(t);
  assert.match((await tab.take('Tuning as Rust')).text, /JumpHeight.*41[._]5/);
  assert.match((await tab.take('Level as Rust')).text, /const CAVE/);
  const [tuning, level] = [await tab.take('Tuning as C'), await tab.take('Level as C')];
  assert.match(tuning.text, /41500000.*\n.*\n.*SPRINGTAIL_FIELD_JUMP_HEIGHT/);
  const flags = ['-std=c99', '-Wall', '-Wextra', '-Werror', '-fsyntax-only', `-I${join(ROOT, 'core/c/include')}`];
  execFileSync('cc', [...flags, '-include', tuning.path, '-include', level.path, '-xc', '-'], { input: 'int game;' });
});

test('a link carries the work to another browser', async (t) => {
  const other = await open(t, { address: await (await withWork(t)).link() });
  await other.shows('.message.news', 'cave');
  await assertHasWork(other);
});

test('a stored link still opens', async (t) => {
  const tab = await open(t, { address: readFileSync(join(ROOT, 'tests/fixtures/v1/playground.link'), 'utf8').trim() });
  await tab.shows('.message.news', 'cave');
  await assertHasWork(tab);
});

test('a broken link gives a message, and loses no work', async (t) => {
  const tab = await withWork(t);
  const link = await tab.link();
  const packed = (work) => `#work=${gzipSync(JSON.stringify(work)).toString('base64url')}`;
  const work = { name: 'x', level: ROOM, tuning: '', number: 'f32' };
  const broken = [
    [link.slice(0, -20), 'cut short'],
    ['#work=%%%', 'cut short'],
    [packed([]), 'no level'],
    [packed({ ...work, level: 'P?' }), "'?'"],
    [packed({ ...work, tuning: 'leap = 1' }), 'leap'],
    [packed({ ...work, number: 'f64' }), 'number type'],
  ];
  for (const [address, cause] of broken) {
    await tab.load(address);
    await tab.shows('.message.error', cause);
    await tab.press('Close');
  }
  await assertHasWork(tab);
});

test("someone else's link opens beside the work, and not over it", async (t) => {
  const link = await (await open(t)).link();
  const tab = await withWork(t);
  await tab.load(link);
  await tab.press('Go back to it');
  await assertHasWork(tab);
});

test('work survives a reload, and shows in a new tab', async (t) => {
  const tab = await withWork(t);
  await tab.reload();
  await assertHasWork(tab);
  await assertHasWork(await tab.beside());
});

test('with no room to store the work, the page says so and still gives it', async (t) => {
  const before = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  };
  const tab = await withWork(t, { before });
  await tab.shows('#unsaved', 'full');
  await assertHasWork(tab);
});
