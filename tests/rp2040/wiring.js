// How the makers wired each board. Kept apart from the firmware's descriptions, to check them.

import { startRp2040 } from './rp2040.js';
import { startRp2350 } from './rp2350.js';

/**
 * @typedef {object} Wiring
 * @property {typeof startRp2040} start Flashes its chip.
 * @property {number[]} buttons Up, down, left, right, A, B, X and Y.
 * @property {number} spi
 * @property {number} cs
 * @property {number} sck
 * @property {number} mosi
 * @property {number} dc
 * @property {number} reset
 * @property {number} backlight
 * @property {number} madctl The value that puts the picture the right way up.
 * @property {number} [te]
 * @property {number} [piezo]
 */

const WAVESHARE = {
  buttons: [2, 18, 16, 20, 15, 17, 19, 21],
  spi: 1,
  cs: 9,
  sck: 10,
  mosi: 11,
  dc: 8,
  reset: 12,
  backlight: 13,
  madctl: 0x70,
};

/** @type {Record<string, Wiring | undefined>} */
export const BOARDS = {
  picosystem: {
    start: startRp2040,
    buttons: [23, 20, 22, 21, 18, 19, 17, 16],
    spi: 0,
    cs: 5,
    sck: 6,
    mosi: 7,
    dc: 9,
    reset: 4,
    backlight: 12,
    madctl: 0x04,
    te: 8,
    piezo: 11,
  },
  'pico-lcd': { start: startRp2040, ...WAVESHARE },
  'pico2-lcd': { start: startRp2350, ...WAVESHARE },
};
