// The two jobs of the boot ROM that an image needs: flashing a UF2, and starting boot2.

import assert from 'node:assert/strict';

/** @import { RP2040 } from 'rp2040js' */

const FLASH_START = 0x10000000;
const BLOCK_BYTES = 512;
const PAGE_BYTES = 256;
const HAS_FAMILY = 0x2000;
const RP2040_FAMILY = 0xe48bff56;
const BOOT2_IN_RAM = 0x20041f00;

/**
 * Writes a UF2 file to flash, refusing what the boot ROM would ignore.
 * @param {RP2040} mcu
 * @param {Buffer} uf2
 * @returns {number} The bytes of flash that it spans.
 */
export function flash(mcu, uf2) {
  let span = 0;
  for (let start = 0; start < uf2.length; start += BLOCK_BYTES) {
    const word = (/** @type {number} */ index) => uf2.readUInt32LE(start + 4 * index);
    assert.deepEqual([word(0), word(1), word(127)], [0x0a324655, 0x9e5d5157, 0x0ab16f30]);
    assert.deepEqual([word(2), word(7)], [HAS_FAMILY, RP2040_FAMILY], 'not for an RP2040');
    assert.deepEqual([word(5), word(6)], [start / BLOCK_BYTES, uf2.length / BLOCK_BYTES]);
    const offset = word(3) - FLASH_START;
    assert.ok(word(4) === PAGE_BYTES && offset % PAGE_BYTES === 0, 'not a whole page');
    mcu.flash.set(uf2.subarray(start + 32, start + 32 + PAGE_BYTES), offset);
    span = Math.max(span, offset + PAGE_BYTES);
  }
  return span;
}

/**
 * Checks the first page of flash, and runs it from RAM.
 * @param {RP2040} mcu
 */
export function enterBoot2(mcu) {
  const code = mcu.flash.subarray(0, PAGE_BYTES - 4);
  assert.equal(crc32(code), mcu.flashView.getUint32(code.length, true), "boot2's CRC is wrong");
  mcu.flash.subarray(0, PAGE_BYTES).forEach((byte, at) => mcu.writeUint8(BOOT2_IN_RAM + at, byte));
  mcu.core.PC = BOOT2_IN_RAM;
  mcu.core.SP = BOOT2_IN_RAM;
  mcu.core.LR = 0;
  // Breakpoints in place of the ROM, so that an image which uses its float routines stops.
  mcu.bootrom.fill(0xbebebebe);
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
