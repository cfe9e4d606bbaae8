// An ST7789 with 240 × 240 glass, which holds the firmware to the datasheet's order and timing.

import assert from 'node:assert/strict';
import { GPIOPinState } from 'rp2040js';
import { ISOLATED } from './rp2350.js';

/** @import { GPIOPin } from 'rp2040js' */
/** @import { Chip } from './chip.js' */
/** @import { Wiring } from './wiring.js' */

/**
 * @typedef {object} Picture
 * @property {Uint16Array} pixels RGB565, row by row.
 * @property {boolean} torn Whether some scan of the glass showed only part of it.
 */

const SIDE = 240;
const MILLISECOND = 1e6;
const FASTEST_CLOCK = 62.5e6;
const SPI_FUNCTION = 1;
const PWM_FUNCTION = 4;
/** The real SPI block may idle for this many clocks between words. */
const GAP_CLOCKS = 0.5;
/** rp2040js swaps the numbers of modes 2 and 3. */
const MODE_3 = 2;

/** The controller scans 320 lines, glass or no glass, and then blanks for 24. */
const SCANNED_LINES = 320;
const BLANK_LINES = 24;

const NOP = 0x00;
const SLPOUT = 0x11;
const INVON = 0x21;
const DISPON = 0x29;
const CASET = 0x2a;
const RASET = 0x2b;
const RAMWR = 0x2c;
const TEON = 0x35;
const MADCTL = 0x36;
const COLMOD = 0x3a;
const FRCTRL2 = 0xc6;

export class Panel {
  /** @type {Picture[]} Whole pictures, oldest first, for the caller to take. */
  pictures = [];
  /** When the backlight last came on. */
  litAt = NaN;
  /** How often the glass is scanned. A real panel's oscillator may be this much too fast. */
  scanHertz = 63;
  tearingWireIsCut = false;

  #chip;
  #wiring;
  /** @type {Map<number, number[]>} The parameters of each command sent since the reset. */
  #registers = new Map();
  #command = NOP;
  #resetAt = NaN;
  #releasedAt = NaN;
  #wokenAt = -Infinity;
  #pixels = new Uint16Array(SIDE * SIDE);
  #written = 0;
  #holdsPicture = false;
  #selected = false;
  #takesData = false;
  #inReset = true;
  #word = 0;
  #wordIsOnWire = false;
  #scanNumber = 0;
  #scanBeganAt = 0;
  /** @type {Set<number>} The scans that are first to show each row of this picture. */
  #firstShownBy = new Set();

  /**
   * @param {Chip} chip
   * @param {Wiring} wiring
   */
  constructor(chip, wiring) {
    this.#chip = chip;
    this.#wiring = wiring;
    this.#watchControlPins();
    this.#listenToSpi();
    this.#scan();
  }

  #watchControlPins() {
    const { cs, dc, reset, backlight } = this.#wiring;
    const { gpio } = this.#chip.mcu;
    gpio[cs].addListener((state) => {
      assert.ok(this.#inReset || !this.#wordIsOnWire, 'CS changed in the middle of a word');
      this.#selected = state === GPIOPinState.Low;
    });
    gpio[dc].addListener((state) => {
      assert.ok(this.#inReset || !this.#wordIsOnWire, 'DC changed in the middle of a word');
      this.#takesData = state === GPIOPinState.High;
    });
    gpio[reset].addListener((state) => this.#setReset(state !== GPIOPinState.High));
    this.#watchBacklight(gpio[backlight]);
  }

  /**
   * It is on from when PWM is given the pin. The emulators make the first pulse a cycle late.
   * @param {GPIOPin} pin
   */
  #watchBacklight(pin) {
    const update = pin.checkForUpdates.bind(pin);
    let wasLit = false;
    pin.checkForUpdates = () => {
      update();
      const isLit = pin.functionSelect === PWM_FUNCTION || pin.value === GPIOPinState.High;
      if (isLit && !wasLit) {
        assert.ok(this.#holdsPicture || this.#isNearlyWritten(), 'lit while it holds noise');
        this.litAt = this.#chip.clock.nanos;
      }
      wasLit = isLit;
    };
  }

  /** The SPI block's queue may still hold the last few pixels. */
  #isNearlyWritten() {
    return this.#written > SIDE * SIDE - 10;
  }

  /** @param {boolean} held */
  #setReset(held) {
    const now = this.#chip.clock.nanos;
    if (held) {
      this.#resetAt = now;
      this.#registers.clear();
      this.#command = NOP;
      this.#written = 0;
      this.#holdsPicture = false;
    } else {
      assert.ok(now - this.#resetAt >= 10e3, 'the reset pulse is under 10 µs');
      this.#releasedAt = now;
    }
    this.#inReset = held;
  }

  /** In rp2040js a word takes no time unless its end is put off. */
  #listenToSpi() {
    const spi = this.#chip.mcu.spi[this.#wiring.spi];
    const wordEnds = this.#chip.clock.createAlarm(() => {
      this.#wordIsOnWire = false;
      if (this.#selected && !this.#inReset) {
        this.#receive(this.#word, spi.dataBits);
      }
      spi.completeTransmit(0);
    });
    spi.onTransmit = (word) => {
      this.#word = word;
      this.#wordIsOnWire = true;
      wordEnds.schedule(((spi.dataBits + GAP_CLOCKS) * 1e9) / spi.clockFrequency);
    };
  }

  /**
   * @param {number} word
   * @param {number} bits
   */
  #receive(word, bits) {
    if (this.#takesData && this.#command === RAMWR && bits === 16) {
      this.#writePixel(word);
      return;
    }
    for (const byte of bits === 16 ? [word >> 8, word & 0xff] : [word]) {
      if (this.#takesData) {
        this.#registers.get(this.#command)?.push(byte);
      } else {
        this.#beginCommand(byte);
      }
    }
  }

  /** @param {number} command */
  #beginCommand(command) {
    this.#checkBus();
    const now = this.#chip.clock.nanos;
    const afterReset = command === SLPOUT ? 120 : 5;
    assert.ok(now - this.#releasedAt >= afterReset * MILLISECOND, 'too soon after the reset');
    assert.ok(now - this.#wokenAt >= 5 * MILLISECOND, 'too soon after SLPOUT');
    assert.equal(this.#written, 0, 'a picture was cut short');
    this.#command = command;
    this.#registers.set(command, []);
    if (command === SLPOUT) {
      this.#wokenAt = now;
    } else if (command === RAMWR) {
      this.#checkSetUp();
      this.#firstShownBy.clear();
    }
  }

  #checkBus() {
    const { mcu } = this.#chip;
    const { spi: block, sck, mosi } = this.#wiring;
    const spi = mcu.spi[block];
    assert.ok(spi.enabled && spi.spiMode === MODE_3, 'SPI is not on, in mode 3');
    assert.ok(spi.clockFrequency <= FASTEST_CLOCK, 'SPI is too fast');
    for (const { functionSelect, padValue } of [mcu.gpio[sck], mcu.gpio[mosi]]) {
      const isConnected = functionSelect === SPI_FUNCTION && !(padValue & ISOLATED);
      assert.ok(isConnected, 'SCK or MOSI is not connected');
    }
  }

  #checkSetUp() {
    /** @type {[number, number[]][]} */
    const needed = [
      [SLPOUT, []],
      [DISPON, []],
      [INVON, []],
      [COLMOD, [0x55]],
      [FRCTRL2, [0x0f]],
      [MADCTL, [this.#wiring.madctl]],
      [CASET, [0, 0, 0, SIDE - 1]],
      [RASET, [0, 0, 0, SIDE - 1]],
    ];
    for (const [command, parameters] of needed) {
      const problem = `command 0x${command.toString(16)} is missing or wrong`;
      assert.deepEqual(this.#registers.get(command), parameters, problem);
    }
  }

  /** @param {number} colour */
  #writePixel(colour) {
    this.#pixels[this.#written++] = colour;
    if (this.#written % SIDE !== 0) {
      return;
    }
    const row = this.#written / SIDE - 1;
    const scanHasPassed = this.#chip.clock.nanos > this.#scanBeganAt + row * this.#lineNanos();
    this.#firstShownBy.add(this.#scanNumber + Number(scanHasPassed));
    if (row === SIDE - 1) {
      this.pictures.push({ pixels: this.#pixels.slice(), torn: this.#firstShownBy.size > 1 });
      this.#written = 0;
      this.#holdsPicture = true;
    }
  }

  #lineNanos() {
    return 1e9 / this.scanHertz / (SCANNED_LINES + BLANK_LINES);
  }

  #scan() {
    this.#scanNumber++;
    this.#scanBeganAt = this.#chip.clock.nanos;
    this.#driveTearingPin(false);
    this.#chip.after(SCANNED_LINES * this.#lineNanos(), () => {
      this.#driveTearingPin(this.#registers.has(SLPOUT) && this.#registers.get(TEON)?.[0] === 0);
      this.#chip.after(BLANK_LINES * this.#lineNanos(), () => this.#scan());
    });
  }

  /** @param {boolean} blanking */
  #driveTearingPin(blanking) {
    if (this.#wiring.te === undefined) {
      return;
    }
    const pin = this.#chip.mcu.gpio[this.#wiring.te];
    const high = blanking && !this.tearingWireIsCut;
    // rp2040js reports an edge for every call, whether the level changed or not.
    if (high !== pin.inputValue) {
      pin.setInputValue(high);
    }
  }
}
