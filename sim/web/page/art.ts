// The game's own palette and pictures, from the files that its firmware is built from.

import creatures from '../../../firmware/art/creatures.txt';
import layers from '../../../firmware/art/layers.txt';
import letters from '../../../firmware/art/letters.txt';
import materials from '../../../firmware/art/materials.txt';
import palette from '../../../firmware/art/palette.txt';
import terrain from '../../../firmware/art/terrain.txt';
import things from '../../../firmware/art/things.txt';
import { context, element } from './dom';

/** By letter and by name. */
const colours = new Map<string, string>();
for (const [, letter = '', name = '', hex] of palette.matchAll(/^(\w) (\w+) +(\w{6})\s*$/gm)) {
  colours.set(letter, `#${hex}`).set(name, `#${hex}`);
}

export function colour(name: string): string {
  // The digits are a backdrop's colours, and ours is always dark.
  return colours.get(/\d/.test(name) ? 'night' : name) ?? 'transparent';
}

/** The rows of each frame of each picture. */
const pictures = new Map<string, string[][]>();
for (const picture of [creatures, layers, letters, materials, terrain, things].join('\n').split(/^@/m).slice(1)) {
  const [name = '', ...lines] = picture.split(/\r?\n/).filter((line) => !line.startsWith(';'));
  const blocks = lines.join('\n').trim().split(/\n\n+/);
  const frames = blocks.flatMap((block) => {
    const rows = block.split('\n').map((row) => row.split(' '));
    return (rows[0] ?? []).map((_, frame) => rows.map((row) => row[frame] ?? ''));
  });
  pictures.set(name, frames);
}

function painted(rows: string[]): HTMLCanvasElement {
  const canvas = element('canvas', { width: rows[0]?.length ?? 1, height: rows.length || 1 });
  const pen = context(canvas);
  rows.forEach((row, y) => {
    for (const { 0: run, 1: letter = '', index } of row.matchAll(/(\w)\1*/g)) {
      pen.fillStyle = colour(letter);
      pen.fillRect(index, y, run.length, 1);
    }
  });
  return canvas;
}

const sprites = new Map<string, HTMLCanvasElement>();

export function sprite(name: string, frame = 0, isMirrored = false): HTMLCanvasElement {
  const key = `${name} ${frame} ${isMirrored}`;
  let found = sprites.get(key);
  if (!found) {
    const rows = pictures.get(name)?.[frame] ?? [];
    found = painted(isMirrored ? rows.map((row) => [...row].reverse().join('')) : rows);
    sprites.set(key, found);
  }
  return found;
}

/** Its letters overlap by their outlines. */
export function logo(): HTMLCanvasElement {
  const letters = (pictures.get('logo') ?? []).map(painted);
  const width = letters.reduce((sum, letter) => sum + letter.width - 1, 1);
  const canvas = element('canvas', { width, height: letters[0]?.height ?? 1 });
  let x = 0;
  for (const letter of letters) {
    context(canvas).drawImage(letter, x, 0);
    x += letter.width - 1;
  }
  return canvas;
}
