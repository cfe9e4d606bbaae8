// Playing, by each kind of input.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { PHONE, open } from './playground.js';

/** The goal is past a step, so it takes a run and a jump. */
const STEP = '..........\n..........\n..........\n..........\n.......G..\nP...######\n##########\n';

async function atStep(t, options) {
  const tab = await open(t, options);
  await tab.openLevel(STEP);
  await tab.press('Play it');
  return tab;
}

test('the game plays on the first screen, on a real display', async (t) => {
  const tab = await open(t, { hasRealDisplay: true });
  await tab.page.keyboard.down('ArrowRight');
  await tab.page.waitForFunction(() => document.querySelector('#scrubber').max > 60);
  assert.match(await tab.verified(), /ticks/);
});

test('the keyboard wins a level, but only with the jump', async (t) => {
  const tab = await atStep(t);
  await tab.play(90, 'ArrowRight');
  assert.doesNotMatch(await tab.verified(), /goal/);
  await tab.go('play');
  await tab.play(8, 'ArrowRight', 'z');
  await tab.play(60, 'ArrowRight');
  assert.match(await tab.verified(), /goal/);
});

test('a gamepad wins it', async (t) => {
  const before = () => (navigator.getGamepads = () => [null, globalThis.gamepad]);
  const tab = await atStep(t, { before });
  for (const [frames, pressed] of [[60, false], [8, true], [60, false]]) {
    await tab.page.evaluate((pressed) => (globalThis.gamepad = { axes: [0.9, 0.1], buttons: [{ pressed }] }), pressed);
    await tab.play(frames);
  }
  assert.match(await tab.verified(), /goal/);
});

test('two thumbs win it', async (t) => {
  const tab = await atStep(t, { device: PHONE });
  const screen = await tab.page.context().newCDPSession(tab.page);
  const [right, jump] = await Promise.all(['#pad-right', '#pad-a'].map(async (button, id) => ({ id, ...(await tab.middleOf(button)) })));
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [right] });
  await tab.play(60);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [right, jump] });
  await tab.play(8);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [jump] });
  await tab.play(60);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  assert.match(await tab.verified(), /goal/);
});

test('a second is 60 ticks at any display rate', async (t) => {
  for (const hertz of [30, 60, 75, 144]) {
    const tab = await open(t, { address: '#tune' });
    await tab.page.keyboard.down('ArrowRight');
    await tab.refresh(Array(hertz).fill(1000 / hertz));
    assert.match(await tab.verified(), /\b60 ticks/, `${hertz} Hz`);
  }
});

test("each of the game's pixels is a whole number of the display's", async (t) => {
  for (const deviceScaleFactor of [1, 1.25, 2.625]) {
    const tab = await open(t, { device: { ...PHONE, deviceScaleFactor } });
    const scale = ((await tab.page.locator('#screen').boundingBox()).width * deviceScaleFactor) / 120;
    assert.ok(scale >= 2 && Math.abs(scale - Math.round(scale)) < 0.001, `${scale} at ${deviceScaleFactor}`);
  }
});
