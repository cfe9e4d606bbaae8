// An RP2350 from rp2350js, started by the boot ROM that comes with it, and given what it lacks.

import assert from 'node:assert/strict';
import { BasePeripheral, GPIOPin, RP2350 } from 'rp2350js';
import { CortexM33 } from './cortex-m33.js';
import { FLASH_START, flash } from './uf2.js';

/** @import { Model } from './chip.js' */

const SECURE_ARM_FAMILY = 0xe48bff59;
const MOST_BOOT_INSTRUCTIONS = 5e6;

const PLL_SYS = 0x40050;
const TIMER0 = 0x400b0;
const TICKS = 0x40108;
const TIMER0_TICK_CONTROL = 0x18;
const TIMER0_TICK_CYCLES = 0x1c;
const CRYSTAL_MEGAHERTZ = 12;
const SIE_CTRL = 0x4c;

/** Isolated, with input off and a pull-down. */
const PAD_AT_RESET = 0x116;
export const ISOLATED = 0x100;

const RESETTABLE = [
  { name: 'DMA', bit: 2, page: 0x50000 },
  { name: 'IO_BANK0', bit: 6, page: 0x40028 },
  { name: 'PADS_BANK0', bit: 9, page: 0x40038 },
  { name: 'PWM', bit: 16, page: 0x400a8 },
  { name: 'SPI0', bit: 18, page: 0x40080 },
  { name: 'SPI1', bit: 19, page: 0x40088 },
  { name: 'TIMER0', bit: 23, page: TIMER0 },
  { name: 'USBCTRL', bit: 28, page: 0x50110 },
];

/**
 * @param {Buffer} uf2
 * @returns {Model}
 */
export function startRp2350(uf2) {
  const mcu = new RP2350({ coreArch: 'arm' });
  // Real RAM starts as noise.
  mcu.sram.fill(0xa5);
  const flashBytes = flash(mcu.flash, uf2, SECURE_ARM_FAMILY);
  runBootRom(mcu);
  isolatePads(mcu);
  followPll(mcu);
  requireTicks(mcu);
  keepRegisters(mcu.usbCtrl, [SIE_CTRL]);
  return {
    mcu: /** @type {never} */ (mcu),
    clock: /** @type {never} */ (mcu.clock),
    core: new CortexM33(mcu),
    flashBytes,
    stackTop: mcu.readUint32(FLASH_START),
    resetsPage: 0x40020,
    resettable: RESETTABLE,
    dmaInterrupt: 10,
  };
}

/** @param {RP2350} mcu */
function runBootRom(mcu) {
  mcu.logger = { debug() {}, info() {}, warn() {}, error() {} };
  const entry = mcu.readUint32(FLASH_START + 4) & ~1;
  for (let count = 0; mcu.armCore0.PC !== entry; count++) {
    assert.ok(count < MOST_BOOT_INSTRUCTIONS, 'the boot ROM did not start the image');
    mcu.step();
  }
  // The second core sleeps from here on, and each core has registers of its own.
  mcu.currentCore = 0;
}

/**
 * An isolated pad neither drives its pin nor reads it.
 * @param {RP2350} mcu
 */
function isolatePads({ gpio }) {
  for (const pin of gpio) {
    pin.padValue = PAD_AT_RESET;
    for (const ability of ['inputEnable', 'outputEnable']) {
      const get = () => !(pin.padValue & ISOLATED) && Reflect.get(GPIOPin.prototype, ability, pin);
      Object.defineProperty(pin, ability, { get });
    }
  }
}

/**
 * rp2350js runs at 125 MHz whatever the firmware asks for.
 * @param {RP2350} mcu
 */
function followPll(mcu) {
  const pll = mcu.peripherals[PLL_SYS];
  const write = pll.writeUint32.bind(pll);
  pll.writeUint32 = (offset, value) => {
    write(offset, value);
    mcu.clkSys = mcu.clkPeri = Reflect.get(pll, 'foutpostdiv') || mcu.clkSys;
  };
}

/**
 * The real timer stands still until it is given a tick each microsecond.
 * @param {RP2350} mcu
 */
function requireTicks(mcu) {
  const ticks = new BasePeripheral(mcu, 'TICKS');
  mcu.peripherals[TICKS] = ticks;
  keepRegisters(ticks, [TIMER0_TICK_CONTROL, TIMER0_TICK_CYCLES]);
  const timer = mcu.peripherals[TIMER0];
  const read = timer.readUint32.bind(timer);
  timer.readUint32 = (offset) => {
    assert.ok(ticks.readUint32(TIMER0_TICK_CONTROL) & 1, 'the timer has no tick');
    assert.equal(ticks.readUint32(TIMER0_TICK_CYCLES), CRYSTAL_MEGAHERTZ);
    return read(offset);
  };
}

/**
 * Makes registers that rp2350js lacks read as they were written.
 * @param {BasePeripheral} peripheral
 * @param {number[]} offsets
 */
function keepRegisters(peripheral, offsets) {
  const values = new Map(offsets.map((offset) => [offset, 0]));
  const read = peripheral.readUint32.bind(peripheral);
  const write = peripheral.writeUint32.bind(peripheral);
  peripheral.readUint32 = (offset) => values.get(offset) ?? read(offset);
  peripheral.writeUint32 = (offset, value) =>
    values.has(offset) ? values.set(offset, value) : write(offset, value);
}
