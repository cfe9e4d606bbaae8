// rp2350js's Cortex-M33, by rp2040js's names and with its faults mended.

import assert from 'node:assert/strict';
import { holds } from './encoding.js';
import { Fpu, isForFpu } from './fpu.js';
import { fixFor } from './integer-fixes.js';
import { FLASH_START } from './uf2.js';

/** @import { RP2350 } from 'rp2350js' */

const FULL_ACCESS_TO_FPU = 0xf << 20;
/** The first of the interrupts, as an exception's number. */
const FIRST_INTERRUPT = 16;
/** An instruction whose top five bits are more than this has two halfwords. */
const LAST_NARROW_PREFIX = 0b11100;

export class CortexM33 {
  #core;
  #regs;
  #fpu;
  #halfwords;

  /** @param {RP2350} mcu */
  constructor(mcu) {
    this.#core = mcu.armCore0;
    this.#regs = this.#core.regs;
    this.#fpu = new Fpu(mcu);
    this.#halfwords = new Uint16Array(mcu.flash.buffer);
    this.#core.onBreak = () => mcu.logger.error('CPU', 'a breakpoint, or the boot ROM');
  }

  get waiting() {
    return this.#core.waiting;
  }

  set waiting(value) {
    this.#core.waiting = value;
  }

  get PC() {
    return this.#regs.pc;
  }

  get SP() {
    return this.#regs.sp;
  }

  get PM() {
    return this.#regs.primask !== 0;
  }

  get IPSR() {
    return this.#regs.ipsr;
  }

  /** @param {number} number */
  exceptionEntry(number) {
    this.#core.exceptionEntry(number);
  }

  /** Gives the cycles that it took. */
  executeInstruction() {
    const core = this.#core;
    const regs = this.#regs;
    const at = (regs.pc - FLASH_START) >> 1;
    const word = (this.#halfwords[at] << 16) | this.#halfwords[at + 1];
    const fix = isForFpu(word) ? this.#useFpu : fixFor(word);
    if (!fix || (core.interruptsUpdated && core.checkForInterrupts())) {
      return core.executeInstruction();
    }
    const { itState } = regs;
    regs.pc += word >>> 27 > LAST_NARROW_PREFIX ? 4 : 2;
    if (itState === 0 || holds(itState >> 4, regs.xpsr)) {
      fix(word, regs);
    }
    regs.itState = itState & 7 ? (itState & 0xe0) | ((itState << 1) & 0x1f) : 0;
    return 1;
  }

  /** @param {number} word */
  #useFpu = (word) => {
    assert.equal(this.#core.ppb().cpacr & FULL_ACCESS_TO_FPU, FULL_ACCESS_TO_FPU, 'the float unit is off');
    assert.ok(this.IPSR < FIRST_INTERRUPT, 'an interrupt uses float registers, which are not stacked here');
    this.#fpu.execute(word);
  };
}
