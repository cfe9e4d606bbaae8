// Flashes a UF2, as a boot ROM does.

import assert from 'node:assert/strict';

export const FLASH_START = 0x10000000;
const BLOCK_BYTES = 512;
const PAGE_BYTES = 256;
const HAS_FAMILY = 0x2000;

/**
 * Writes a UF2 file to flash, refusing what the boot ROM would ignore.
 * @param {Uint8Array} memory
 * @param {Buffer} uf2
 * @param {number} family
 * @returns {number} The bytes of flash that it spans.
 */
export function flash(memory, uf2, family) {
  let span = 0;
  for (let start = 0; start < uf2.length; start += BLOCK_BYTES) {
    const word = (/** @type {number} */ index) => uf2.readUInt32LE(start + 4 * index);
    assert.deepEqual([word(0), word(1), word(127)], [0x0a324655, 0x9e5d5157, 0x0ab16f30]);
    assert.deepEqual([word(2), word(7)], [HAS_FAMILY, family], 'not for this chip');
    assert.deepEqual([word(5), word(6)], [start / BLOCK_BYTES, uf2.length / BLOCK_BYTES]);
    const offset = word(3) - FLASH_START;
    assert.ok(word(4) === PAGE_BYTES && offset % PAGE_BYTES === 0, 'not a whole page');
    memory.set(uf2.subarray(start + 32, start + 32 + PAGE_BYTES), offset);
    span = Math.max(span, offset + PAGE_BYTES);
  }
  return span;
}
