// Searching a level.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { open, springtail } from './playground.js';

const gap = (tiles) => `${`${'.'.repeat(tiles + 8)}\n`.repeat(6)}P${'.'.repeat(tiles + 6)}G\n####${'.'.repeat(tiles)}####\n`;

test("a route is the command's, and its replay wins", async (t) => {
  const tab = await open(t);
  await tab.openLevel(gap(5), 'gap.txt');
  await tab.go('check');
  const detail = await tab.shows('#verdict[data-state=reached] #detail', /tightest/i);
  assert.ok(springtail('reach', 'gap.txt').stdout.replace(/\s+/g, ' ').includes(detail), detail);
  assert.match(springtail('verify', (await tab.download('Download replay')).path).stdout, /goal/);
  assert.match(springtail('run', 'gap.txt', '--inputs', (await tab.download('Download inputs')).path).stdout, /goal/);
});

test('a gap that is too wide has no way, until the tuning clears it', async (t) => {
  const tab = await open(t);
  await tab.openLevel(gap(13));
  await tab.go('check');
  await tab.shows('#verdict[data-state=no-way]');
  await tab.go('tune');
  await tab.enter('[id="field-jump.time_up"]', '0.9');
  await tab.go('check');
  await tab.shows('#verdict[data-state=reached]');
});

test('a long search shows progress, leaves the game playable, and can be cancelled', async (t) => {
  const shelves = `${`${'.'.repeat(600)}\n`.repeat(2)}${'==..'.repeat(150)}\n`.repeat(30);
  const tab = await open(t);
  await tab.openLevel(`${'.'.repeat(599)}G\n${`${'.'.repeat(600)}\n`.repeat(3)}${shelves}P${'.'.repeat(599)}\n${'#'.repeat(600)}\n`);
  await tab.go('check');
  await tab.shows('#detail', 'states tried');
  await tab.go('play');
  await tab.play(1);
  const before = await tab.screen();
  await tab.play(20, 'ArrowRight');
  assert.notEqual(await tab.screen(), before);
  await tab.go('check');
  await tab.press('Cancel');
  await tab.shows('#verdict[data-state=cancelled]');
});
