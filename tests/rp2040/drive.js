// Runs a UF2 image on an emulated board, one command from standard input at a time.
//
//   node drive.js BOARD UF2
//
// Each command is answered with lines of `NAME VALUE`, then `done`. A line that counts bytes
// (`picture`, `torn-picture`, `serial`) is followed by them.

import assert from 'node:assert/strict';
import { Buffer } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { argv, stdin, stdout } from 'node:process';
import { createInterface } from 'node:readline';
import { Handheld } from './handheld.js';
import { BOARDS } from './wiring.js';

const [, , name, uf2] = argv;
const wiring = BOARDS[name];
assert.ok(wiring && uf2, `usage: node drive.js ${Object.keys(BOARDS).join('|')} UF2`);
const handheld = new Handheld(wiring, readFileSync(uf2));
const { chip, panel, host, backlight, piezo } = handheld;
const { core } = chip;

/** @type {Record<string, (() => boolean) | undefined>} */
const MOMENTS = {
  'in-game': () => !core.waiting && !core.PM && core.IPSR === 0,
  'in-display-interrupt': () => core.PM && chip.isInDmaInterrupt,
};

/** @type {Record<string, ((argument: string) => void) | undefined>} */
const COMMANDS = {
  'run-until-lit': () => handheld.runUntilLit(),
  tick(held) {
    const { busy, hertz } = handheld.tick(Number(held));
    stdout.write(`busy ${busy}\nhertz ${hertz}\n`);
  },
  measure() {
    stdout.write(`flash ${chip.flashBytes}\nstack ${chip.stackBytes}\n`);
    stdout.write(`brightness ${backlight.duty}\nlongest-pulse ${piezo?.longest ?? 0}\n`);
  },
  'scan-at': (hertz) => (panel.scanHertz = Number(hertz)),
  'cut-tearing-wire': () => (panel.tearingWireIsCut = true),
  'plug-in': () => host.plugIn(),
  'open-port': () => host.openPort(),
  'close-port': () => host.closePort(),
  'lose-next-packet': () => (host.losesNextPacket = true),
  'stop-reading': () => host.setStalled(true),
  'resume-reading': () => host.setStalled(false),
  type: (text) => host.write(text),
  fault: (moment) => chip.faultWhen(MOMENTS[moment] ?? assert.fail(`no moment ${moment}`)),
};

/**
 * @param {string} label
 * @param {Uint8Array} bytes
 */
function sendBytes(label, bytes) {
  stdout.write(`${label} ${bytes.length}\n`);
  stdout.write(bytes);
}

for await (const line of createInterface({ input: stdin })) {
  const [word, argument] = line.split(' ');
  const command = COMMANDS[word] ?? assert.fail(`no command ${word}`);
  command(argument);
  for (const { pixels, torn } of panel.pictures.splice(0)) {
    sendBytes(torn ? 'torn-picture' : 'picture', Buffer.from(pixels.buffer));
  }
  sendBytes('serial', Buffer.from(host.received.splice(0)));
  stdout.write('done\n');
}
