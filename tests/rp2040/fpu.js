// The Cortex-M33's float unit, with the instructions that the images use.
//
// rp2350js's own has no multiply-accumulate, moves only half of a double register, and changes a
// NaN that passes through it, which may be an integer that the compiler has put aside.

import assert from 'node:assert/strict';
import { PC, field, holds, matches } from './encoding.js';

/** @import { RP2350 } from 'rp2350js' */

/** The flags N, Z, C and V after a comparison. */
const [LESS, EQUAL, GREATER, UNORDERED] = [0b1000, 0b0110, 0b0010, 0b0011];
/** The conditions of VSEL: equal, overflow, greater or equal, and greater. */
const SELECTORS = [0, 6, 10, 12];

/** @param {number} word */
export const isForFpu = (word) => matches(word, 0xec000e00, 0xec000a00);

export class Fpu {
  #bits = new Uint32Array(32);
  #floats = new Float32Array(this.#bits.buffer);
  #flags = 0;
  #mcu;
  #regs;

  /** @param {RP2350} mcu */
  constructor(mcu) {
    this.#mcu = mcu;
    this.#regs = mcu.armCore0.regs;
  }

  /**
   * PC must already be past the instruction.
   * @param {number} word
   */
  execute(word) {
    if (field(word, 25) === 0) this.#loadOrStore(word);
    else if (field(word, 4) === 1) this.#transfer(word);
    else this.#compute(word);
  }

  /** @param {number} word */
  #loadOrStore(word) {
    const { r } = this.#regs;
    const [before, up, high, writesBack, loads] = [24, 23, 22, 21, 20].map((bit) => field(word, bit));
    assert.ok(before || up, `the float unit lacks ${word.toString(16)}`);
    const [base, words, isDouble] = [field(word, 16, 4), field(word, 0, 8), field(word, 8)];
    const start = base === PC ? r[PC] & ~3 : r[base];
    const moved = start + 4 * (up ? words : -words);
    const first = 2 * field(word, 12, 4) + high;
    const count = before && !writesBack ? 1 + isDouble : words;
    for (let index = 0; index < count; index++) {
      const address = (before ? moved : start) + 4 * index;
      if (loads) this.#bits[first + index] = this.#mcu.readUint32(address);
      else this.#mcu.writeUint32(address, this.#bits[first + index]);
    }
    if (writesBack) r[base] = moved;
  }

  /** @param {number} word */
  #transfer(word) {
    const regs = this.#regs;
    const [integer, float] = [field(word, 12, 4), 2 * field(word, 16, 4) + field(word, 7)];
    const form = field(word, 20, 4);
    if (form === 0) this.#bits[float] = regs.r[integer];
    else if (form === 1) regs.r[integer] = this.#bits[float];
    else if (form === 15 && integer === PC) regs.xpsr = (field(regs.xpsr, 0, 28) | (this.#flags << 28)) >>> 0;
    else assert.fail(`the float unit lacks ${word.toString(16)}`);
  }

  /** @param {number} word */
  #compute(word) {
    const floats = this.#floats;
    const d = 2 * field(word, 12, 4) + field(word, 22);
    const n = 2 * field(word, 16, 4) + field(word, 7);
    const m = 2 * field(word, 0, 4) + field(word, 5);
    const [a, b, sign] = [floats[n], floats[m], field(word, 6) ? -1 : 1];
    const operation = (word >>> 20) & 0xffb;
    if (operation === 0xee0) floats[d] += sign * Math.fround(a * b);
    else if (operation === 0xee2) floats[d] = sign * a * b;
    else if (operation === 0xee3) floats[d] = a + sign * b;
    else if (operation === 0xee8) floats[d] = a / b;
    else if (operation === 0xeeb) this.#computeFromOne(word, d, m);
    else if (operation >> 3 === 0xfe0 >> 3) {
      this.#bits[d] = this.#bits[holds(SELECTORS[operation & 3], this.#regs.xpsr) ? n : m];
    } else if (operation === 0xfe8) {
      const numbers = [a, b].filter((value) => !Number.isNaN(value));
      floats[d] = numbers.length === 0 ? NaN : (sign < 0 ? Math.min : Math.max)(...numbers);
    } else assert.fail(`the float unit lacks ${word.toString(16)}`);
  }

  /**
   * @param {number} word
   * @param {number} d The destination's register.
   * @param {number} m The operand's.
   */
  #computeFromOne(word, d, m) {
    const [bits, floats] = [this.#bits, this.#floats];
    const [kind, variant] = [field(word, 16, 4), field(word, 7)];
    if (field(word, 6) === 0) {
      // A constant: a sign, three bits of exponent and four of fraction.
      const exponent = ((kind & 7) ^ 4) - 3;
      floats[d] = (kind & 8 ? -1 : 1) * 2 ** exponent * (1 + field(word, 0, 4) / 16);
    } else if (kind === 0) bits[d] = variant ? bits[m] & 0x7fffffff : bits[m];
    else if (kind === 1 && !variant) bits[d] = bits[m] ^ 0x80000000;
    else if (kind === 4 || kind === 5) {
      const [a, b] = [floats[d], kind === 4 ? floats[m] : 0];
      this.#flags = a < b ? LESS : a === b ? EQUAL : a > b ? GREATER : UNORDERED;
    } else if (kind === 8) floats[d] = variant ? bits[m] | 0 : bits[m];
    else if (kind === 12 && variant) bits[d] = Math.min(Math.max(floats[m], 0), 2 ** 32 - 1);
    else if (kind === 13 && variant) bits[d] = Math.min(Math.max(floats[m], -(2 ** 31)), 2 ** 31 - 1);
    else assert.fail(`the float unit lacks ${word.toString(16)}`);
  }
}
