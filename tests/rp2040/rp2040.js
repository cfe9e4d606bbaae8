// An RP2040 from rp2040js, started as its boot ROM would start it.

import assert from 'node:assert/strict';
import { Simulator } from 'rp2040js';
import { flash } from './uf2.js';

/** @import { RP2040 } from 'rp2040js' */
/** @import { Model } from './chip.js' */

const FAMILY = 0xe48bff56;
const BOOT2_BYTES = 256;
const BOOT2_IN_RAM = 0x20041f00;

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

/**
 * @param {Buffer} uf2
 * @returns {Model}
 */
export function startRp2040(uf2) {
  const { rp2040: mcu, clock } = new Simulator();
  // Real RAM starts as noise.
  mcu.sram.fill(0xa5);
  const flashBytes = flash(mcu.flash, uf2, FAMILY);
  enterBoot2(mcu);
  enterExceptionsAtEvenAddresses(mcu);
  mcu.onBreak = () => mcu.logger.error('CPU', 'a breakpoint, or the boot ROM');
  return {
    mcu,
    clock,
    core: mcu.core,
    flashBytes,
    stackTop: mcu.flashView.getUint32(BOOT2_BYTES, true),
    resetsPage: 0x4000c,
    resettable: RESETTABLE,
    dmaInterrupt: 11,
  };
}

/**
 * rp2040js leaves the vector's Thumb bit in PC, which sends jump tables astray.
 * @param {RP2040} mcu
 */
function enterExceptionsAtEvenAddresses({ core }) {
  const enter = core.exceptionEntry.bind(core);
  core.exceptionEntry = (number) => {
    enter(number);
    core.PC &= ~1;
  };
}

/**
 * Checks the first page of flash, and runs it from RAM.
 * @param {RP2040} mcu
 */
function enterBoot2(mcu) {
  const code = mcu.flash.subarray(0, BOOT2_BYTES - 4);
  assert.equal(crc32(code), mcu.flashView.getUint32(code.length, true), "boot2's CRC is wrong");
  mcu.flash.subarray(0, BOOT2_BYTES).forEach((byte, at) => mcu.writeUint8(BOOT2_IN_RAM + at, byte));
  mcu.core.PC = BOOT2_IN_RAM;
  mcu.core.SP = BOOT2_IN_RAM;
  mcu.core.LR = 0;
}

/**
 * CRC-32/MPEG-2.
 * @param {Uint8Array} bytes
 */
function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) {
      crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
    }
  }
  return crc >>> 0;
}
