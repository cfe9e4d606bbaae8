// Every piece of work in this browser. Each has a key of its own, so none is saved over another.

import type { Work } from '../engine/protocol';
import { Signal } from '../signal';
import { shaped } from './checked';

const PREFIX = 'springtail.work.';
/** A slider's changes are saved together. */
const SAVE_AFTER_MS = 300;

export interface Entry {
  id: string;
  work: Work;
  changedAt: number;
}

/** The latest first. Work stays here while the page is open, even if the browser will not store it. */
export const entries = new Signal<Entry[]>([]);
export const trouble = new Signal<'blocked' | 'full' | null>(null);

const unsaved = new Set<string>();
let timer: ReturnType<typeof setTimeout> | undefined;

export const entry = (id: string | null) => entries.value.find((it) => it.id === id);

function list(id: string, latest?: Entry): void {
  const others = entries.value.filter((it) => it.id !== id);
  entries.value = (latest ? [latest, ...others] : others).sort((a, b) => b.changedAt - a.changedAt);
}

function load(key: string | null): void {
  if (!key?.startsWith(PREFIX)) return;
  const id = key.slice(PREFIX.length);
  if (unsaved.has(id)) return;
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? '') as Partial<Entry>;
    list(id, { id, work: shaped(stored.work), changedAt: Number(stored.changedAt) || 0 });
  } catch {
    // It was deleted in another tab, or is not ours to read, and is then left where it is.
    list(id);
  }
}

function save(): void {
  let failure: typeof trouble.value = null;
  // Deletions come first, as they make room.
  for (const id of [...unsaved].sort((a, b) => Number(!!entry(a)) - Number(!!entry(b)))) {
    try {
      const found = entry(id);
      if (found) localStorage.setItem(PREFIX + id, JSON.stringify({ work: found.work, changedAt: found.changedAt }));
      else localStorage.removeItem(PREFIX + id);
      unsaved.delete(id);
    } catch (error) {
      failure = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }
  trouble.value = failure;
}

/** Keeps `work` under `id`, or with none, deletes what is there. */
export function store(id: string, work?: Work): void {
  unsaved.add(id);
  list(id, work && { id, work, changedAt: Date.now() });
  clearTimeout(timer);
  timer = setTimeout(save, SAVE_AFTER_MS);
}

try {
  Object.keys(localStorage).forEach(load);
} catch {
  // Storage is blocked. The first change says so.
}
addEventListener('storage', (event) => load(event.key));
document.addEventListener('visibilitychange', save);
addEventListener('beforeunload', (event) => {
  save();
  if ([...unsaved].some(entry)) event.preventDefault();
});
