// Runs the game: live, or going over its last seconds.

import { find } from '../dom';
import { engine } from '../engine/engine';
import type { Trails, Work } from '../engine/protocol';
import { Signal, watch } from '../signal';
import { animate, view, whileShown } from '../views';
import { reason } from '../words';
import { playable, work } from '../work/current';
import { sound } from './buzzer';
import { Clock } from './clock';
import { Pad, lightPad, readPad } from './pad';
import { showFrame, showTrails } from './screen';

/** Frames, and the buttons held: a run, a held jump and a tap. It stands in until something is played. */
const SAMPLE_TAKE = [[25, Pad.right], [40, Pad.right | Pad.a], [5, Pad.right], [3, Pad.right | Pad.a], [20, Pad.right], [40, 0]] as const;

/** The whole game, or the user's level and tuning. */
export const source = new Signal<'game' | 'level'>('game');
/** How many frames of the last seconds are kept. */
export const moments = new Signal(0);
/** The one that is on the screen, unless the game is live. */
export const review = new Signal<{ moment: number; isRunning: boolean } | null>(null);
/** The work that the ghost played. */
export const ghostWork = new Signal<Work | null>(null);
/** Why the user's level cannot be played. */
export const problem = new Signal('');

const clock = new Clock();
let trails: Trails = { feet: [], ghost: [] };
let lastPad = 0;
/** What the game last accepted. */
let loaded = work.value;

export function rewind(moment: number, isRunning: boolean): void {
  if (moments.value === 0) return;
  if (!review.value) trails = engine.ask('trails', {}).value;
  review.value = { moment: Math.min(moment, moments.value - 1), isRunning };
  sound(null);
  show();
}

export function keepAsGhost(): void {
  engine.ask('keepAsGhost', {});
  ghostWork.value = null;
  trails = engine.ask('trails', {}).value;
  show();
}

function goLive(): void {
  review.value = ghostWork.value = null;
}

/** Makes sure that there is something to play again when the tuning changes. */
export function ensureTake(): void {
  if (moments.value > 0 || problem.value) return;
  for (const [frames, pad] of SAMPLE_TAKE) {
    for (let frame = 0; frame < frames; frame++) engine.ask('tick', { pad });
  }
  show();
}

function show(): void {
  const moment = review.value?.moment ?? null;
  const { value, bytes } = engine.ask('show', { moment });
  showFrame(bytes);
  if (moment !== null) showTrails(trails, moment, value.corner);
  lightPad(value.pad ?? lastPad);
  moments.value = value.moments;
}

function load(): void {
  try {
    const isRetaken = source.value === 'level' ? engine.ask('load', work.value).value : engine.ask('startGame', {}).value;
    problem.value = '';
    if (isRetaken && moments.value > 0 && view.value === 'tune') {
      ghostWork.value ??= loaded;
      trails = engine.ask('trails', {}).value;
      rewind(review.value?.moment ?? 0, review.value?.isRunning ?? true);
    } else {
      goLive();
      keepAsGhost();
    }
    loaded = work.value;
  } catch (error) {
    problem.value = reason(error);
  }
}

function frame(): void {
  let pad = readPad();
  const pressed = pad & ~lastPad;
  lastPad = pad;
  if (source.value === 'level') {
    // The game's pause menu has a tuner, whose changes the page would not know of.
    if (pressed & Pad.x && !review.value) return rewind(Infinity, false);
    pad &= ~Pad.x;
  }
  if (pressed) goLive();
  if (!review.value) return sound(engine.ask('tick', { pad }).value);
  if (review.value.isRunning) review.value = { moment: (review.value.moment + 1) % moments.value, isRunning: true };
}

watch([view], () => {
  if (view.value === 'tune') source.value = 'level';
  else if (review.value) review.value = { ...review.value, isRunning: false };
});

// The whole game does not depend on the work.
const playing = new Signal<Work | null>(null);
watch([source, playable], () => (playing.value = source.value === 'level' ? playable.value : null));
whileShown(['play', 'tune'], [playing], load);

animate(['play', 'tune'], (elapsedMs) => {
  const due = clock.advance(elapsedMs);
  if (due === 0 || problem.value) return;
  for (let count = 0; count < due; count++) frame();
  show();
});

watch([problem], () => {
  find('div', 'problem').hidden = !problem.value;
  find('p', 'problem-cause').textContent = problem.value;
  sound(null);
});
