// Drawing a level, and opening one from files.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { ROOT, assertSaysAsCommand, file, open, springtail } from './playground.js';

const ROOM = '......\nP....G\n######\n';

const map = (name) => file(name, readFileSync(join(ROOT, 'sim/levels/tests/maps', name)));
const rows = (level) => level.split('\n').filter((line) => /^[.#P^oG]+$/.test(line));

test('the mouse draws and erases, with undo and redo', async (t) => {
  const tab = await open(t);
  await tab.openLevel(ROOM);
  const { mouse } = tab.page;
  const { x, y, width } = await tab.page.locator('#draw-map .sheet').boundingBox();
  const cell = (column, row) => [x + ((column + 0.5) * width) / 6, y + ((row + 0.5) * width) / 6];
  await mouse.move(...cell(1, 0));
  await mouse.down();
  await mouse.move(...cell(4, 0));
  await mouse.up();
  await mouse.click(...cell(2, 2), { button: 'right' });
  assert.deepEqual(rows(await tab.level()), ['.####.', 'P....G', '##.###']);
  await tab.press('Undo');
  await tab.page.keyboard.press('Control+z');
  assert.deepEqual(rows(await tab.level()), rows(ROOM));
  await tab.press('Redo');
  assert.deepEqual(rows(await tab.level()), ['.####.', 'P....G', '######']);
});

test('the keyboard draws', async (t) => {
  const tab = await open(t);
  await tab.openLevel(ROOM);
  await tab.choose('Thorns');
  await tab.tabTo('#draw-map .scroller');
  for (const key of ['ArrowRight', 'ArrowRight', 'Space', 'ArrowDown', 'Delete']) await tab.page.keyboard.press(key);
  assert.deepEqual(rows(await tab.level()), ['......', 'P.^..G', '##.###']);
});

test('Tiled and LDtk maps read as they do for the command, notes included', async (t) => {
  const tab = await open(t);
  let notes = 0;
  for (const names of [['template.tmx', 'gem.tx', 'gems.tsx'], ['old.json'], ['walls.ldtk'], ['layer-names.tmx']]) {
    const said = await tab.open(...names.map(map));
    const { stdout, stderr } = springtail('level', names[0]);
    assert.equal(await tab.level(), stdout, names[0]);
    for (const [, note] of stderr.matchAll(/^note: .(.*)/gm)) {
      assert.ok(said.includes(note), `${note} is not in ${said}`);
      notes++;
    }
  }
  assert.ok(notes > 0);
});

test('a map that lacks its tileset names it, and opens when it comes', async (t) => {
  const tab = await open(t);
  assert.match(await tab.open(map('template.tmx'), map('gem.tx')), /Not opened.*gems\.tsx/s);
  assert.match(await tab.open(map('gems.tsx')), /Opened/);
});

test('a file can be dropped anywhere', async (t) => {
  const tab = await open(t);
  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'dropped.txt'));
    document.querySelector('h1').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, `\ufeff${ROOM.replaceAll('\n', '\r\n')}`);
  await tab.shows('#import', 'Opened dropped.txt');
  assert.deepEqual(rows(await tab.level()), rows(ROOM));
});

test("a broken file gets the command's error, and loses no work", async (t) => {
  const tab = await open(t);
  await tab.openLevel(ROOM);
  const level = await tab.level();
  const broken = {
    'cut.tmx': readFileSync(map('overhang.tmx')).subarray(0, 300),
    'cut.ldtk': readFileSync(map('walls.ldtk')).subarray(0, 300),
    'odd.txt': 'P.?G\n####\n',
    'empty.txt': '',
    'noise.tmj': Uint8Array.from({ length: 999 }, (_, index) => index * 157),
  };
  for (const [name, contents] of Object.entries(broken)) {
    assertSaysAsCommand(await tab.open(file(name, contents)), 'level', name);
    assert.equal(await tab.level(), level, name);
  }
});

test('names from files stay text', async (t) => {
  const name = '<img src=x onerror=alert(1)><b id=planted>';
  const escaped = name.replaceAll('<', '&lt;');
  const tab = await open(t);
  const planted = () => tab.page.locator('#planted, img').count();
  const text = readFileSync(map('overhang.tmx'), 'utf8').replace('type="solid"', `type="${escaped}"`);
  assert.ok((await tab.open(file('classes.tmx', text))).includes(name));
  assert.equal(await planted(), 0);

  await tab.openLevel(ROOM, `${name}.txt`);
  const other = await open(t, { address: await tab.link() });
  await other.shows('.message', name);
  await other.shows('#source-name', name);
  await other.go('take');
  await other.shows('#saved-list', name);
  assert.equal((await planted()) + (await other.page.locator('#planted, img').count()), 0);
  assert.match((await other.take('Level as Text')).name, /^[\w-]+\.txt$/);
});
