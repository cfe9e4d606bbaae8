// Runs the module that is its argument, with the imports that `machine/wasm.rs` declares.
import { existsSync, openSync, readFileSync, readSync, writeSync } from 'node:fs';
import process from 'node:process';

const STDOUT = 1;
const CRASHED = 101;

const bytes = (start, length) => new Uint8Array(instance.exports.memory.buffer, start, length);

const host = {
  open(start, length) {
    const name = String.fromCharCode(...bytes(start, length));
    return existsSync(name) ? openSync(name) : -1;
  },
  read: (file, start, length) => readSync(file, bytes(start, length)),
  print: (start, length) => writeSync(STDOUT, bytes(start, length)),
  exit: (status) => process.exit(status),
};

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[1]), { host });
try {
  instance.exports.runner_main();
} catch (error) {
  writeSync(STDOUT, `the CPU faulted: ${error.message}\n`);
  process.exit(CRASHED);
}
