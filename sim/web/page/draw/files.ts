// The files that the user drops or picks, sorted by what they may be.

import type { Bytes } from '../bytes';

/** One more than the readers take, so that they refuse a longer file in their own words. */
const MOST_FILE_BYTES = (64 << 20) + 1;
const MOST_BYTES = 256 << 20;
const MOST_FILES = 1000;

/** The likeliest first. */
const LEVELS = [/\.ldtk$/i, /\.tmx$/i, /\.tmj$/i, /\.json$/i, /\.txt$/i];
const PARTS = /\.(tsx|tsj|tx|tj|ldtkl|springtail\.toml)$/i;
const TUNINGS = /\.toml$/i;

export interface Given {
  path: string;
  kind: 'level' | 'part' | 'tuning';
  bytes: Bytes;
}

type Found = [path: string, file: File];

const rank = (path: string) => LEVELS.findIndex((it) => it.test(path)) >>> 0;
const kindOf = (path: string) => (PARTS.test(path) ? 'part' : TUNINGS.test(path) ? 'tuning' : 'level');

/** Of a folder, only the files that have our endings are taken. */
async function walk(entry: FileSystemEntry, found: Found[], isInFolder = false): Promise<void> {
  if (found.length > MOST_FILES || (isInFolder && entry.name.startsWith('.'))) return;
  if (entry.isFile) {
    if (isInFolder && ![...LEVELS, PARTS].some((it) => it.test(entry.name))) return;
    found.push([entry.fullPath.slice(1), await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))]);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    for (const child of batch) await walk(child, found, true);
  }
}

/** The likeliest level comes first. Images are left out, as no reader opens them. */
async function read(found: Found[]): Promise<Given[]> {
  const wanted = found.filter(([, file]) => !file.type.startsWith('image/'));
  const size = wanted.reduce((sum, [, file]) => sum + Math.min(file.size, MOST_FILE_BYTES), 0);
  if (wanted.length > MOST_FILES || size > MOST_BYTES) {
    throw new Error(`that is over ${MOST_FILES} files or ${MOST_BYTES >> 20} MiB; give one map, with the files that it refers to`);
  }
  wanted.sort(([a], [b]) => rank(a) - rank(b) || a.localeCompare(b));
  const contents = async (file: File) => new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer());
  return Promise.all(wanted.map(async ([path, file]) => ({ path, kind: kindOf(path), bytes: await contents(file) })));
}

export function picked(files: Iterable<File>): Promise<Given[]> {
  return read(Array.from(files, (file) => [file.name, file]));
}

export async function dropped({ items, files }: DataTransfer): Promise<Given[]> {
  // They can be had only during the event.
  const entries = Array.from(items, (it) => it.webkitGetAsEntry()).filter((it) => it !== null);
  if (!entries.some((it) => it.isDirectory)) return picked(files);
  const found: Found[] = [];
  for (const entry of entries) await walk(entry, found);
  return read(found);
}
