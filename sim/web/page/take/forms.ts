// Each form in which the work can be taken away.

import { encode, type Bytes } from '../bytes';
import { Background } from '../engine/background';
import { engine } from '../engine/engine';
import type { Form as Code, Work } from '../engine/protocol';
import { moments } from '../play/player';
import { linkTo } from '../work/link';

/** Chat and mail programs cut longer links short. */
const SAFE_LINK = 2000;

export interface Form {
  name: string;
  /** Its file's name ends so. A link has no file. */
  ending?: string;
  isBinary?: boolean;
  make(work: Work): Bytes | Promise<Bytes>;
  /** What to do with it. */
  advice(stem: string, bytes: Bytes): string;
}

const background = new Background();

const code = (form: Code) => (work: Work) =>
  new Promise<Bytes>((resolve, onError) => background.ask('export', { work, form }, { onReply: ({ bytes }) => resolve(bytes), onError }));

function replay(): Bytes {
  if (moments.value === 0) throw new Error('nothing has been played yet; play a little, and come back');
  return engine.ask('replay', {}).bytes;
}

function linkAdvice(_: string, link: Bytes): string {
  const advice = ['The level and the tuning are in the link itself, and are sent to no server.'];
  if (location.protocol === 'file:') advice.push('It points to this file on your disk. For others to open it, put the page on any static host.');
  if (link.length > SAFE_LINK) advice.push('It is long, and some chat programs will cut it short.');
  return advice.join(' ');
}

const tryIt = (stem: string) => `On the desktop: springtail play ${stem}.txt --tuning ${stem}.toml\nOn a handheld: firmware/build --level ${stem}.txt --tuning ${stem}.toml`;

export const FORMS: Record<string, Form[]> = {
  Everything: [{ name: 'Link', make: async (work) => encode(await linkTo(work)), advice: linkAdvice }],
  Tuning: [
    { name: 'TOML', ending: '.toml', make: (work) => encode(work.tuning), advice: tryIt },
    { name: 'Rust', ending: '-tuning.rs', make: code('tuningRust'), advice: () => 'A constant to give to Simulation::new, or to a controller.' },
    { name: 'C', ending: '-tuning.h', make: code('tuningC'), advice: () => 'A function that fills a springtail_tuning, in C99 or C++.' },
  ],
  Level: [
    { name: 'Text', ending: '.txt', make: (work) => encode(work.level), advice: tryIt },
    { name: 'Rust', ending: '.rs', make: code('levelRust'), advice: () => 'A constant that can live in ROM.' },
    { name: 'C', ending: '.h', make: code('levelC'), advice: () => 'A header for C99 and C++, with a byte for each tile.' },
  ],
  'Your play': [
    { name: 'Replay', ending: '.replay', isBinary: true, make: replay, advice: (stem) => `Play it again, hash for hash: springtail verify ${stem}.replay` },
  ],
};
