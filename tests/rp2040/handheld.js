// A whole board, seen from outside: buttons, screen, piezo and USB socket.

import assert from 'node:assert/strict';
import { GPIOPinState } from 'rp2040js';
import { Chip } from './chip.js';
import { Panel } from './panel.js';
import { Pulses } from './pulses.js';
import { UsbHost } from './usb-host.js';

/** @import { Wiring } from './wiring.js' */

const TICK_NANOS = 1e9 / 60;

/** How long before a tick the buttons change. Firmware whose ticks run early will miss them. */
const LEAD_NANOS = 200e3;

export class Handheld {
  #wiring;
  #nextTickAt = NaN;

  /**
   * @param {Wiring} wiring
   * @param {Buffer} uf2
   */
  constructor(wiring, uf2) {
    this.#wiring = wiring;
    this.chip = new Chip(wiring.start(uf2));
    this.panel = new Panel(this.chip, wiring);
    this.host = new UsbHost(this.chip);
    this.backlight = new Pulses(this.chip, wiring.backlight);
    this.piezo = wiring.piezo === undefined ? undefined : new Pulses(this.chip, wiring.piezo);
  }

  /** Runs until the backlight comes on, which is one tick before the game's first. */
  runUntilLit() {
    const { chip, panel } = this;
    const start = chip.clock.nanos;
    while (!(panel.litAt > start)) {
      assert.ok(chip.clock.nanos - start < 1e9, 'the screen stayed dark for a second');
      chip.runUntil(chip.clock.nanos + 1e6);
    }
    this.#nextTickAt = panel.litAt + TICK_NANOS;
    chip.runUntil(this.#nextTickAt - LEAD_NANOS);
  }

  /**
   * Holds some buttons for a sixtieth of a second.
   * @param {number} held From bit 0: up, down, left, right, A, B, X and Y.
   * @returns {{busy: number, hertz: number}} The share of it for which the CPU was awake, and
   *   the piezo's pitch at its end, or 0.
   */
  tick(held) {
    const { chip } = this;
    this.#wiring.buttons.forEach((number, bit) => {
      // The emulators ignore pull-ups, without which a released button would float.
      const pin = chip.mcu.gpio[number];
      pin.setInputValue(pin.value === GPIOPinState.InputPullUp && !(held & (1 << bit)));
    });
    const busyBefore = chip.busyNanos;
    this.piezo?.restart();
    this.#nextTickAt += TICK_NANOS;
    chip.runUntil(this.#nextTickAt - LEAD_NANOS);
    return { busy: (chip.busyNanos - busyBefore) / TICK_NANOS, hertz: this.piezo?.hertz ?? 0 };
  }
}
