// An RP2040 from rp2040js, with its faults cured and made as strict as the real one about resets.

import assert from 'node:assert/strict';
import { Simulator } from 'rp2040js';
import { enterBoot2, flash } from './boot-rom.js';

const RAM_START = 0x20000000;
const RESETS = 0x4000c;
const HARD_FAULT = 3;

/** The peripherals that start in reset: their bit in RESETS, and the page of their registers. */
const RESETTABLE = [
  { name: 'DMA', bit: 2, page: 0x50000 },
  { name: 'IO_BANK0', bit: 5, page: 0x40014 },
  { name: 'PADS_BANK0', bit: 8, page: 0x4001c },
  { name: 'PWM', bit: 14, page: 0x40050 },
  { name: 'SPI0', bit: 16, page: 0x4003c },
  { name: 'SPI1', bit: 17, page: 0x40040 },
  { name: 'SYSINFO', bit: 19, page: 0x40000 },
  { name: 'TIMER', bit: 21, page: 0x40054 },
  { name: 'USBCTRL', bit: 24, page: 0x50110 },
];

/** What rp2040js says of a register that it does not model, which is harmless. */
const UNMODELLED = /^Unimplemented peripheral (read|write)/;

export class Chip {
  /** The time for which the CPU has been awake. */
  busyNanos = 0;
  #lowestStackPointer = Infinity;

  /** @param {Buffer} uf2 */
  constructor(uf2) {
    const { rp2040, clock } = new Simulator();
    this.mcu = rp2040;
    this.clock = clock;
    rp2040.logger = {
      debug() {},
      info() {},
      warn: (part, message) => assert.ok(UNMODELLED.test(message), this.#at(part, message)),
      error: (part, message) => assert.fail(this.#at(part, message)),
    };
    rp2040.onBreak = () => assert.fail(this.#at('CPU', 'a breakpoint, or the boot ROM'));
    // Real RAM starts as noise.
    rp2040.sram.fill(0xa5);
    this.flashBytes = flash(rp2040, uf2);
    enterBoot2(rp2040);
    this.#enterExceptionsAtEvenAddresses();
    this.#enforceResets();
  }

  /** The deepest that the stack has been, below where the vector table starts it. */
  get stackBytes() {
    return this.mcu.flashView.getUint32(0x100, true) - this.#lowestStackPointer;
  }

  /** @param {number} nanos */
  runUntil(nanos) {
    const { clock, mcu } = this;
    const { core } = mcu;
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
    this.mcu.core.exceptionEntry(HARD_FAULT);
    this.mcu.core.waiting = false;
  }

  /**
   * @param {string} part
   * @param {string} message
   */
  #at(part, message) {
    return `${part}: ${message} (PC 0x${this.mcu.core.PC.toString(16)})`;
  }

  /** rp2040js leaves the vector's Thumb bit in PC, which sends jump tables astray. */
  #enterExceptionsAtEvenAddresses() {
    const { core } = this.mcu;
    const enter = core.exceptionEntry.bind(core);
    core.exceptionEntry = (number) => {
      enter(number);
      core.PC &= ~1;
    };
  }

  /** rp2040js lets firmware use a peripheral that is still in reset. */
  #enforceResets() {
    const { peripherals } = this.mcu;
    const working = { ...peripherals };
    const resets = peripherals[RESETS];
    const write = resets.writeUint32.bind(resets);
    resets.writeUint32 = (offset, value) => {
      write(offset, value);
      const held = resets.readUint32(0);
      for (const { name, bit, page } of RESETTABLE) {
        const fail = () => assert.fail(this.#at(name, 'used while in reset'));
        const dead = { readUint32: fail, writeUint32: fail, writeUint32Atomic: fail };
        peripherals[page] = held & (1 << bit) ? dead : working[page];
      }
    };
    resets.writeUint32(0, RESETTABLE.reduce((bits, { bit }) => bits | (1 << bit), 0));
  }
}
