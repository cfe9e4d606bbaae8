// Times the pulses on a pin, as an oscilloscope would.

import { GPIOPinState } from 'rp2040js';

/** @import { Chip } from './chip.js' */

export class Pulses {
  /** The longest so far, in nanoseconds. */
  longest = 0;

  #clock;
  #pin;
  /** @type {number[]} When the pin last rose, and the time before, since `restart`. */
  #roseAt = [];
  #width = 0;

  /**
   * @param {Chip} chip
   * @param {number} pin
   */
  constructor({ clock, mcu }, pin) {
    this.#clock = clock;
    this.#pin = mcu.gpio[pin];
    let lastRise = NaN;
    this.#pin.addListener((state, before) => {
      if (state === GPIOPinState.High) {
        lastRise = clock.nanos;
        this.#roseAt = [lastRise, this.#roseAt[0]];
      } else if (before === GPIOPinState.High) {
        this.#width = clock.nanos - lastRise;
        this.longest = Math.max(this.longest, this.#width);
      }
    });
  }

  restart() {
    this.#roseAt = [];
  }

  /** The present pitch, or 0 if the pin is still. */
  get hertz() {
    const [last, before] = this.#roseAt;
    return this.#clock.nanos - last <= last - before ? 1e9 / (last - before) : 0;
  }

  /** The share of the time for which the pin is high. */
  get duty() {
    return (this.#width * this.hertz) / 1e9 || Number(this.#pin.value === GPIOPinState.High);
  }
}
