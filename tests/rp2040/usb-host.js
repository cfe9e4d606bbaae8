// A USB host with a serial driver. rp2040js's own cannot be unplugged, closed or made to stall.

import assert from 'node:assert/strict';
import { Buffer } from 'node:buffer';

/** @import { Chip } from './chip.js' */

/**
 * A control transfer: request type, request, value, index, then the count of bytes to read or
 * the bytes to write.
 * @typedef {[number, number, number, number, number | number[]]} Request
 * @typedef {Generator<Request, void, Buffer>} Conversation
 */

const PACKET_BYTES = 64;
const PACKET_NANOS = 100e3;

const SIE_CTRL = 0x4c;
const PULL_UP = 1 << 16;
const CONNECTED = 1 << 16;
const BUFFER_CONTROL = 0x80;
const AVAILABLE = 1 << 10;

const SET_ADDRESS = 5;
const GET_DESCRIPTOR = 6;
const SET_CONFIGURATION = 9;
const SET_LINE_CODING = 0x20;
const SET_CONTROL_LINE_STATE = 0x22;
const DTR_AND_RTS = 3;
const [DEVICE, CONFIGURATION, STRING, INTERFACE, ENDPOINT] = [1, 2, 3, 4, 5];
const COMMUNICATIONS_CLASS = 2;
const BULK = 2;

export class UsbHost {
  /** @type {number[]} What the serial port has delivered, for the caller to take. */
  received = [];
  /** As when it has cleared a halt, which resets its data toggle but not the device's. */
  losesNextPacket = false;

  #chip;
  #usb;
  /** @type {Conversation[]} */
  #conversations = [];
  /** @type {((packet: Uint8Array) => void) | undefined} */
  #onControlPacket;
  #controlInterface = -1;
  #inEndpoint = -1;
  #outEndpoint = -1;
  #open = false;
  #stalled = false;
  /** @type {(() => void) | undefined} Collects the packet that the device has ready. */
  #collect;
  /** @type {Set<number>} The endpoints that are ready for a packet from the host. */
  #armed = new Set();

  /** @param {Chip} chip */
  constructor(chip) {
    this.#chip = chip;
    this.#usb = chip.mcu.usbCtrl;
    this.#usb.onEndpointRead = (endpoint) => this.#armed.add(endpoint);
    this.#usb.onEndpointWrite = (endpoint, packet) => {
      if (endpoint === 0) {
        this.#onControlPacket?.(packet);
      } else if (endpoint === this.#inEndpoint) {
        this.received.push(...(this.losesNextPacket ? [] : packet));
        this.losesNextPacket = false;
      }
    };
    this.#holdPacketsUntilRead();
  }

  /** Plugs the cable in, or out and in again, and opens the port. */
  plugIn() {
    this.#open = false;
    if (!(this.#usb.readUint32(SIE_CTRL) & PULL_UP)) {
      this.#chip.after(1e6, () => this.plugIn());
      return;
    }
    this.#usb.onResetReceived = () => {
      this.#collect = undefined;
      this.#chip.after(1e6, () => {
        this.#queue(this.#enumerate());
        this.openPort();
      });
    };
    // rp2040js does not model the line states that the workaround for erratum E5 waits on.
    this.#usb['sieStatus'] |= CONNECTED;
    this.#usb.resetDevice();
  }

  openPort() {
    this.#queue(this.#setPortOpen(true));
  }

  closePort() {
    this.#queue(this.#setPortOpen(false));
  }

  /** @param {boolean} stalled Whether the program has stopped reading, with the port open. */
  setStalled(stalled) {
    this.#stalled = stalled;
    this.#readSoon();
  }

  /** @param {string} text */
  write(text) {
    assert.ok(this.#armed.delete(this.#outEndpoint), 'the device has not read the last packet');
    this.#usb.endpointReadDone(this.#outEndpoint, Buffer.from(text));
  }

  /** rp2040js completes every IN transfer at once, as if the host always read. */
  #holdPacketsUntilRead() {
    const transfer = this.#usb.DPRAMUpdated.bind(this.#usb);
    this.#usb.DPRAMUpdated = (offset, value) => {
      if (offset === BUFFER_CONTROL + 8 * this.#inEndpoint && value & AVAILABLE) {
        this.#collect = () => transfer(offset, value);
        this.#readSoon();
      } else {
        transfer(offset, value);
      }
    };
  }

  #readSoon() {
    this.#chip.after(PACKET_NANOS, () => {
      const collect = this.#collect;
      if (collect && this.#open && !this.#stalled) {
        this.#collect = undefined;
        collect();
      }
    });
  }

  /** @returns {Conversation} */
  *#enumerate() {
    const device = yield [0x80, GET_DESCRIPTOR, DEVICE << 8, 0, PACKET_BYTES];
    assert.deepEqual([device.length, device[7]], [18, PACKET_BYTES], 'Windows would give up');
    yield [0x00, SET_ADDRESS, 1, 0, []];
    const head = yield [0x80, GET_DESCRIPTOR, CONFIGURATION << 8, 0, 9];
    const whole = yield [0x80, GET_DESCRIPTOR, CONFIGURATION << 8, 0, head.readUInt16LE(2)];
    for (let at = 0; at < whole.length; at += whole[at]) {
      const [, type, number, attributes, , kind] = whole.subarray(at);
      if (type === INTERFACE && kind === COMMUNICATIONS_CLASS) {
        this.#controlInterface = number;
      } else if (type === ENDPOINT && attributes === BULK && number & 0x80) {
        this.#inEndpoint = number & 0x0f;
      } else if (type === ENDPOINT && attributes === BULK) {
        this.#outEndpoint = number;
      }
    }
    assert.ok(this.#controlInterface >= 0 && this.#inEndpoint > 0, 'not a serial port');
    const languages = yield [0x80, GET_DESCRIPTOR, STRING << 8, 0, 255];
    for (const index of device.subarray(14, 17)) {
      yield [0x80, GET_DESCRIPTOR, (STRING << 8) | index, languages.readUInt16LE(2), 255];
    }
    yield [0x00, SET_CONFIGURATION, head[5], 0, []];
    yield [0x21, SET_LINE_CODING, 0, this.#controlInterface, [0x80, 0x25, 0, 0, 0, 0, 8]];
  }

  /**
   * @param {boolean} open
   * @returns {Conversation}
   */
  *#setPortOpen(open) {
    yield [0x21, SET_CONTROL_LINE_STATE, open ? DTR_AND_RTS : 0, this.#controlInterface, []];
    this.#open = open;
    this.#readSoon();
  }

  /** @param {Conversation} conversation */
  #queue(conversation) {
    if (this.#conversations.push(conversation) === 1) {
      this.#carryOn(Buffer.alloc(0));
    }
  }

  /** @param {Buffer} answer */
  #carryOn(answer) {
    while (this.#conversations.length > 0) {
      const step = this.#conversations[0].next(answer);
      if (!step.done) {
        this.#chip.after(5 * PACKET_NANOS, () => this.#transfer(step.value));
        return;
      }
      this.#conversations.shift();
    }
  }

  /** @param {Request} request */
  #transfer([type, request, value, index, data]) {
    const reads = typeof data === 'number';
    const length = reads ? data : data.length;
    const setup = Buffer.from([type, request, 0, 0, 0, 0, 0, 0]);
    [value, index, length].forEach((field, at) => setup.writeUInt16LE(field, 2 + 2 * at));
    let answer = Buffer.alloc(0);
    this.#onControlPacket = (packet) => {
      answer = Buffer.concat([answer, packet]);
      if (packet.length === PACKET_BYTES && answer.length < length) {
        return;
      }
      if (reads) {
        this.#sendWhenArmed([], () => this.#carryOn(answer));
      } else {
        this.#carryOn(answer);
      }
    };
    this.#armed.delete(0);
    this.#usb.sendSetupPacket(setup);
    if (!reads && length > 0) {
      this.#sendWhenArmed(data, () => {});
    }
  }

  /**
   * @param {number[]} bytes For endpoint 0.
   * @param {() => void} then
   */
  #sendWhenArmed(bytes, then) {
    this.#chip.after(PACKET_NANOS, () => {
      if (this.#armed.delete(0)) {
        this.#usb.endpointReadDone(0, Buffer.from(bytes));
        then();
      } else {
        this.#sendWhenArmed(bytes, then);
      }
    });
  }
}
