// Work from outside, which may be anything.

import { encode } from '../bytes';
import { catalogue, engine } from '../engine/engine';
import type { Tuning, Work } from '../engine/protocol';

export const LONGEST_NAME = 80;

export function readTuning(toml: string): Tuning {
  return engine.ask('readTuning', { name: 'tuning.toml' }, { bytes: encode(toml) }).value;
}

/** Throws unless it has every part of a Work. */
export function shaped(value: unknown): Work {
  const { name, level, tuning, number } = (value ?? {}) as Record<string, unknown>;
  if (typeof name !== 'string' || typeof level !== 'string' || typeof tuning !== 'string' || typeof number !== 'string') {
    throw new Error('it holds no level and tuning');
  }
  return { name: name.slice(0, LONGEST_NAME), level, tuning, number };
}

/** Throws unless the readers accept it. It may still be unplayable, as a level with no start is. */
export function checked(work: Work): Work {
  if (!catalogue.numbers.includes(work.number)) throw new Error(`its number type is none of ${catalogue.numbers.join(', ')}`);
  engine.ask('readGrid', {}, { bytes: encode(work.level) });
  return { ...work, tuning: readTuning(work.tuning).toml };
}
