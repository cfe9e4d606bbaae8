// The integer instructions that rp2350js gets wrong.

import assert from 'node:assert/strict';
import { PC, field, matches } from './encoding.js';

/** @typedef {import('rp2350js').CortexM33Core['regs']} Registers */
/** @typedef {(word: number, regs: Registers) => void} Fix */

/**
 * Our version of an instruction, if it needs one. PC must be past it when that is called.
 * @param {number} word
 * @returns {Fix | undefined}
 */
export function fixFor(word) {
  const operation = field(word, 22, 10);
  if (operation === 0b0100000101 || operation === 0b0100000110) return narrowWithCarry;
  if (matches(word, 0xffd00000, 0xeb500000) || matches(word, 0xfbd08000, 0xf1500000)) return wideWithCarry;
  if (matches(word, 0xffd000f0, 0xfbc00000)) return multiplyAccumulateLong;
  if (matches(word, 0xfbff8000, 0xf20f0000) || matches(word, 0xfbff8000, 0xf2af0000)) return address;
  return undefined;
}

/**
 * ADCS and SBCS. rp2350js adds the carry to an operand first, which spoils the overflow flag.
 * @type {(regs: Registers, a: number, b: number, setsFlags: boolean) => number}
 */
function addWithCarry(regs, a, b, setsFlags) {
  const unsigned = (a >>> 0) + (b >>> 0) + Number(regs.C);
  const [result, signed] = [unsigned | 0, (a | 0) + (b | 0) + Number(regs.C)];
  if (setsFlags) regs.setNZCV(result < 0, result === 0, unsigned >= 2 ** 32, signed !== result);
  return result;
}

/** @type {Fix} */
function narrowWithCarry(word, regs) {
  const [d, operand] = [field(word, 16, 3), regs.r[field(word, 19, 3)]];
  regs.r[d] = addWithCarry(regs, regs.r[d], field(word, 23) ? ~operand : operand, regs.itState === 0);
}

/** @type {Fix} */
function wideWithCarry(word, regs) {
  const operand = field(word, 28) ? constant(word) : shifted(word, regs.r[field(word, 0, 4)]);
  regs.r[field(word, 8, 4)] = addWithCarry(regs, regs.r[field(word, 16, 4)], field(word, 21) ? ~operand : operand, true);
}

/** @type {(word: number) => number} */
const twelveBits = (word) => (field(word, 26) << 11) | (field(word, 12, 3) << 8) | field(word, 0, 8);

/**
 * A byte that is repeated or moved up.
 * @param {number} word
 */
function constant(word) {
  const bits = twelveBits(word);
  if (bits < 0x400) return (bits & 0xff) * [1, 0x10001, 0x1000100, 0x1010101][bits >> 8];
  return (0x80 | (bits & 0x7f)) << (32 - (bits >> 7));
}

/** @type {(word: number, value: number) => number} */
function shifted(word, value) {
  const [kind, places] = [field(word, 4, 2), 4 * field(word, 12, 3) + field(word, 6, 2)];
  assert.ok(kind === 0 || (kind < 3 && places > 0), `no fix for ${word.toString(16)}`);
  return [value << places, value >>> places, value >> places][kind];
}

/**
 * SMLAL and UMLAL, which rp2350js rounds to a double.
 * @type {Fix}
 */
function multiplyAccumulateLong(word, { r }) {
  const [low, high] = [field(word, 12, 4), field(word, 8, 4)];
  const [a, b] = [16, 0].map((lowest) => r[field(word, lowest, 4)]).map((it) => BigInt(field(word, 21) ? it : it | 0));
  const sum = a * b + (BigInt(r[high]) << 32n) + BigInt(r[low]);
  [r[low], r[high]] = [sum, sum >> 32n].map((half) => Number(BigInt.asUintN(32, half)));
}

/**
 * The wide ADR, for which rp2350js does not align PC.
 * @type {Fix}
 */
function address(word, { r }) {
  r[field(word, 8, 4)] = (r[PC] & ~3) + (field(word, 23) ? -1 : 1) * twelveBits(word);
}
