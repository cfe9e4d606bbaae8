// The work that is open.

import type { Work } from '../engine/protocol';
import { complain } from '../messages';
import { Signal } from '../signal';
import { reason } from '../words';
import { checked } from './checked';
import { entries, entry, store } from './library';
import { FIRST_WORK } from './samples';

/** Each tab remembers which work it had open. */
const OPEN_KEY = 'springtail.open';

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

export const work = new Signal(checked(FIRST_WORK));
/** It changes after `work` does. */
export const openId = new Signal(newId());

export const level = work.map((it) => it.level);
export const tuning = work.map((it) => it.tuning);
export const number = work.map((it) => it.number);

/** The work, which does not change here when only its name does. */
export const playable = new Signal(work.value);
work.subscribe(() => {
  if (!isSame({ ...playable.value, name: work.value.name }, work.value)) playable.value = work.value;
});

export function change(parts: Partial<Work>): void {
  const changed = { ...work.value, ...parts };
  if (isSame(changed, work.value)) return;
  work.value = changed;
  store(openId.value, changed);
}

function isSame(a: Work, b: Work): boolean {
  return a.name === b.name && a.level === b.level && a.tuning === b.tuning && a.number === b.number;
}

/** Opens it beside what is saved, and never over it. Throws if the readers refuse it. */
export function openNew(parts: Partial<Work>): void {
  const opened = checked({ ...work.value, ...parts });
  const id = entries.value.find((it) => isSame(it.work, opened))?.id ?? newId();
  work.value = opened;
  openId.value = id;
  store(id, opened);
}

export function openSaved(id: string): void {
  const found = entry(id);
  if (!found) return;
  try {
    work.value = checked(found.work);
    openId.value = id;
  } catch (error) {
    complain(`The saved work “${found.work.name}” cannot be opened, and is left as it is. ${reason(error)}`);
  }
}

let remembered: string | null = null;
try {
  remembered = sessionStorage.getItem(OPEN_KEY);
} catch {
  // Storage is blocked, so nothing was saved either.
}
const first = entry(remembered) ?? entries.value[0];
if (first) openSaved(first.id);

addEventListener('pagehide', () => {
  if (entry(openId.value)) {
    try {
      sessionStorage.setItem(OPEN_KEY, openId.value);
    } catch {
      // A reload then opens the latest work.
    }
  }
});

// Another tab has the same work open, and has changed it.
entries.subscribe(() => {
  const latest = entry(openId.value);
  if (latest && !isSame(latest.work, work.value)) openSaved(latest.id);
});
