import type { Bytes } from '../bytes';
import { element } from '../dom';
import { work } from '../work/current';

/** Long enough for a browser that first asks where to save. */
const KEEP_MS = 10 * 60 * 1000;

/** The work's name, as any file system and shell takes it. */
export function stem(): string {
  return work.value.name.toLowerCase().match(/[\p{L}\p{N}_]+/gu)?.join('-') ?? 'level';
}

/** Saves a file whose name is the work's, and then `ending`. */
export function download(ending: string, bytes: Bytes): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  element('a', { href, download: stem() + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
