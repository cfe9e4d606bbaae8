// What the Rust half is asked, and what it answers. src/request.rs is the other end.

import type { Bytes } from '../bytes';
import type { Point } from '../numbers';

/** What the user is working on. It is also the JSON in a link and in the browser's storage. */
export interface Work {
  name: string;
  /** A text level. */
  level: string;
  /** A tuning file. */
  tuning: string;
  number: string;
}

export interface Field {
  key: string;
  doc: string;
  unit: string;
  least: number;
  most: number;
  step: number;
  choices: string[];
}

export interface Tuning {
  toml: string;
  /** In the order of the fields. */
  values: number[];
}

export interface Catalogue {
  fields: Field[];
  presets: { name: string; tuning: Tuning }[];
  numbers: string[];
  budget: number;
}

export interface Platform {
  bounds: [left: number, top: number, width: number, height: number];
  travel: Point;
  seconds: number;
  isOneWay: boolean;
}

/** The properties that are not the default. */
export type Material = Record<string, number>;

/** A level, without its cells. */
export interface Outline {
  columns: number;
  rows: number;
  tileSize: number;
  start: Point | null;
  platforms: Platform[];
  materials: Material[];
}

/** The command's options of the same names. */
export interface Flags {
  level: string | null;
  layer: string[];
  tile: string[];
  start: string | null;
  world: boolean | null;
}

export interface Route {
  /** The feet before each tick, and after the last. */
  path: Point[];
  seconds: number;
  /** The ticks on which jump is pressed. */
  jumps: number[];
  tightest: { index: number; earlier: number; later: number } | null;
  script: string;
}

export interface Finding {
  sentences: [answer: string, detail: string];
  isDecided: boolean;
  route?: Route;
  closest?: Point;
}

export interface Arcs {
  held: Point[];
  tapped: Point[];
  rate: number;
}

export interface Chart {
  tileSize: number;
  /** From the highest ledge down. */
  rows: { height: number; widest: number; plain: number | null }[];
  notes: string[];
}

export interface Shown {
  moments: number;
  /** The screen's top left in the level. */
  corner: Point;
  pad: number | null;
}

export interface Trails {
  feet: Point[];
  ghost: Point[];
}

export interface Case {
  name: string;
  number: string;
  hash: number;
  expected: number | null;
  count: number;
}

export type Form = 'tuningRust' | 'tuningC' | 'levelRust' | 'levelC';

type Nothing = Record<string, never>;

/** The question, the answer and any reports of progress. The Rust says what bytes are attached. */
interface Requests {
  catalogue: [Nothing, Catalogue];
  readTuning: [{ name: string }, Tuning];
  setField: [{ tuning: string; key: string; value: string }, Tuning];
  readGrid: [Nothing, Outline];
  writeGrid: [Outline, string];
  import: [
    { files: { path: string; length: number }[]; candidates: number[]; flags: Flags },
    { maps: number[]; outcome: { name: string; level: string; notes: string[] } | { error: string } },
  ];
  export: [{ work: Work; form: Form }, null];
  arcs: [Work, Arcs];
  chart: [Work, Chart];
  check: [{ work: Work; goal: string | null; budget: number; resolution: string | null }, Finding, { states: number; hasRoute: boolean }];
  springs: [{ goals: number[]; halfLife: number; rate: number; number: string }, { name: string; about: string }[]];
  steppers: [{ height: number; timeUp: number; rate: number; number: string }, { exact: Point[]; steppers: { name: string; path: Point[] }[] }];
  conformance: [Nothing, number, Case];
  startGame: [Nothing, null];
  load: [Work, boolean];
  tick: [{ pad: number }, number | null];
  show: [{ moment: number | null }, Shown];
  trails: [Nothing, Trails];
  keepAsGhost: [Nothing, null];
  replay: [Nothing, null];
}

export type Name = keyof Requests;
export type Question<N extends Name> = Requests[N][0];
export type Progress<N extends Name> = Requests[N] extends [unknown, unknown, infer P] ? P : never;

export interface Reply<N extends Name> {
  value: Requests[N][1];
  bytes: Bytes;
}

export interface Extras<N extends Name> {
  bytes?: Bytes;
  onProgress?: (progress: Progress<N>) => void;
}

export type Message<N extends Name> = Reply<N> | { progress: Progress<N> } | { error: string };
