// The page as a whole.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { PAGE, PHONE, open } from './playground.js';

const VIEWS = ['play', 'tune', 'draw', 'check', 'compare', 'take', 'prove'];

test('it is one file of under 1 MB gzipped', () => {
  assert.ok(gzipSync(readFileSync(PAGE)).length < 1_000_000);
});

test('it works from a static host, and asks it for nothing more', async (t) => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { 'content-type': 'text/html' }).end(readFileSync(PAGE));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  t.after(() => server.close());
  const tab = await open(t, { address: `http://127.0.0.1:${server.address().port}/games/#check` });
  await tab.shows('#verdict[data-state=reached]');
  assert.deepEqual(asked, ['/games/']);
});

test('on a phone the game is on the first screen, and no view is wider than it', async (t) => {
  const tab = await open(t, { device: PHONE });
  for (const part of ['#screen', '#cross', '#pad-a']) {
    const { y, height } = await tab.page.locator(part).boundingBox();
    assert.ok(y + height <= PHONE.viewport.height, part);
  }
  for (const view of VIEWS) {
    await tab.go(view);
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width, view);
  }
});

test('the keyboard alone reaches a slider and moves it', async (t) => {
  const tab = await open(t);
  await tab.tabTo('nav a[href="#tune"]');
  await tab.page.keyboard.press('Enter');
  await tab.tabTo('[aria-label="jump.height"]');
  const before = Number(await tab.page.inputValue('[id="field-jump.height"]'));
  await tab.page.keyboard.press('ArrowRight');
  assert.ok(Number(await tab.page.inputValue('[id="field-jump.height"]')) > before);
});

test('the conformance suite agrees in this browser', async (t) => {
  const tab = await open(t, { address: '#prove' });
  await tab.press('Run the suite');
  const [count] = (await tab.shows('#proof[data-state=passed] #proof-detail')).match(/\d+/);
  assert.ok(count > 100);
  assert.equal(await tab.page.locator('#cases td.good').count(), Number(count));
});
