// An emulated chip, made as strict as the real one about resets.

import assert from 'node:assert/strict';

/** @import { RP2040, Simulator } from 'rp2040js' */

/**
 * A chip that is about to run its image. rp2350js is a fork of rp2040js, so the RP2040's types
 * also serve for the RP2350.
 * @typedef {object} Model
 * @property {RP2040} mcu
 * @property {Simulator['clock']} clock
 * @property {Core} core
 * @property {number} flashBytes
 * @property {number} stackTop
 * @property {number} resetsPage
 * @property {{name: string, bit: number, page: number}[]} resettable The peripherals that start
 *   in reset: their bit in RESETS, and the page of their registers.
 * @property {number} dmaInterrupt
 */

/** @typedef {'waiting' | 'PC' | 'SP' | 'PM' | 'IPSR'} CoreState */
/** @typedef {Pick<RP2040['core'], CoreState | 'executeInstruction' | 'exceptionEntry'>} Core */

const RAM_START = 0x20000000;
const HARD_FAULT = 3;
const FIRST_INTERRUPT = 16;

/** What the emulators say of a register that they do not model, which is harmless. */
const UNMODELLED = /^Unimplemented peripheral (read|write)/;

export class Chip {
  /** The time for which the CPU has been awake. */
  busyNanos = 0;
  #lowestStackPointer = Infinity;
  #model;

  /** @param {Model} model */
  constructor(model) {
    this.#model = model;
    this.mcu = model.mcu;
    this.clock = model.clock;
    this.core = model.core;
    this.flashBytes = model.flashBytes;
    this.mcu.logger = {
      debug() {},
      info() {},
      warn: (part, message) => assert.ok(UNMODELLED.test(message), this.#at(part, message)),
      error: (part, message) => assert.fail(this.#at(part, message)),
    };
    // Breakpoints in place of the ROM, so that an image which uses its float routines stops.
    this.mcu.bootrom.fill(0xbebebebe);
    this.#enforceResets();
  }

  /** The deepest that the stack has been, below where the vector table starts it. */
  get stackBytes() {
    return this.#model.stackTop - this.#lowestStackPointer;
  }

  get isInDmaInterrupt() {
    return this.core.IPSR === FIRST_INTERRUPT + this.#model.dmaInterrupt;
  }

  /** @param {number} nanos */
  runUntil(nanos) {
    const { clock, core, mcu } = this;
    const nanosPerCycle = 1e9 / mcu.clkSys;
    let cycles = 0;
    let lowest = this.#lowestStackPointer - RAM_START;
    while (clock.nanos < nanos) {
      if (core.waiting) {
        clock.tick(Math.min(clock.nanosToNextAlarm || 1000, nanos - clock.nanos));
      } else {
        const taken = core.executeInstruction();
        cycles += taken;
        lowest = Math.min(lowest, core.SP - RAM_START);
        clock.tick(taken * nanosPerCycle);
      }
    }
    this.busyNanos += cycles * nanosPerCycle;
    this.#lowestStackPointer = lowest + RAM_START;
  }

  /**
   * Calls `action` after a delay.
   * @param {number} nanos
   * @param {() => void} action
   */
  after(nanos, action) {
    this.clock.createAlarm(action).schedule(nanos);
  }

  /**
   * Raises a hard fault, as a bad address would, at the first instruction where `when` holds.
   * @param {() => boolean} when
   */
  faultWhen(when) {
    const deadline = this.clock.nanos + 100e6;
    while (!when()) {
      assert.ok(this.clock.nanos < deadline, 'the moment for the fault never came');
      this.runUntil(this.clock.nanos + 1);
    }
    this.core.exceptionEntry(HARD_FAULT);
    this.core.waiting = false;
  }

  /**
   * @param {string} part
   * @param {string} message
   */
  #at(part, message) {
    return `${part}: ${message} (PC 0x${this.core.PC.toString(16)})`;
  }

  /** The emulators let firmware use a peripheral that is still in reset. */
  #enforceResets() {
    const { peripherals } = this.mcu;
    const { resetsPage, resettable } = this.#model;
    const working = { ...peripherals };
    const resets = peripherals[resetsPage];
    const write = resets.writeUint32.bind(resets);
    resets.writeUint32 = (offset, value) => {
      write(offset, value);
      const held = resets.readUint32(0);
      for (const { name, bit, page } of resettable) {
        const fail = () => assert.fail(this.#at(name, 'used while in reset'));
        const dead = { readUint32: fail, writeUint32: fail, writeUint32Atomic: fail };
        peripherals[page] = held & (1 << bit) ? dead : working[page];
      }
    };
    resets.writeUint32(0, resettable.reduce((bits, { bit }) => bits | (1 << bit), 0));
  }
}
