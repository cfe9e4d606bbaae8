// The plots of springs and steppers.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { open } from './playground.js';

test('every spring follows the goal, in each number type', async (t) => {
  const tab = await open(t, { address: '#compare' });
  for (const [number, goal] of [['f32', 90], ['i16f16', 10], ['i24f8', 60]]) {
    await tab.page.selectOption('#spring-controls select', number);
    await tab.page.fill('#spring-goal', String(goal));
    await tab.refresh(Array(50).fill(100));
    const places = await tab.page.locator('#lanes i').evaluateAll((dots) => dots.map((it) => parseFloat(it.style.left)));
    assert.ok(places.length >= 6 && places.every((it) => Math.abs(it - goal) < 0.5), `${number}: ${places}`);
  }
});

test("the steppers' errors are those of the mathematics", async (t) => {
  const tab = await open(t, { address: '#compare' });
  // Euler's methods miss the peak by a tick's share of the time up, which is 0.4 s.
  for (const [notch, hertz] of [[2, 10], [4, 20]]) {
    await tab.page.fill('#stepper-controls [aria-label=Rate]', String(notch));
    const errors = (await tab.page.locator('#peaks td:last-child').allTextContents()).map(parseFloat);
    for (const error of [0, 250 / hertz, -250 / hertz]) assert.ok(errors.includes(error), `${error} in ${errors}`);
  }
});
