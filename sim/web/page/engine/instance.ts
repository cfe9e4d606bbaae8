// One running copy of the WebAssembly. src/exports.rs is the other end.

import { decode, encode } from '../bytes';
import type { Extras, Message, Name, Question, Reply } from './protocol';

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  answer(jsonLength: number): void;
}

export class Instance {
  readonly #module: WebAssembly.Module;
  #exports: Exports;
  #onMessage?: (message: unknown) => void;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
    this.#exports = this.#start();
  }

  #start(): Exports {
    const receive = (json: number, jsonLength: number, bytes: number, length: number) => {
      const message = JSON.parse(decode(this.#memory(json, jsonLength))) as object;
      this.#onMessage?.({ ...message, bytes: this.#memory(bytes, length).slice() });
    };
    return new WebAssembly.Instance(this.#module, { page: { receive } }).exports as unknown as Exports;
  }

  #memory(address: number, length: number) {
    // An address above 2 GB arrives as a negative number.
    return new Uint8Array(this.#exports.memory.buffer, address >>> 0, length);
  }

  /** Throws the refusal, if that is the answer. */
  ask<N extends Name>(name: N, question: Question<N>, { bytes = new Uint8Array(), onProgress }: Extras<N> = {}): Reply<N> {
    let last = { error: 'there was no answer' } as Exclude<Message<N>, { progress: unknown }>;
    this.#onMessage = (received) => {
      const message = received as Message<N>;
      if ('progress' in message) onProgress?.(message.progress);
      else last = message;
    };
    const json = encode(JSON.stringify({ [name]: question }));
    try {
      const length = json.length + bytes.length;
      const request = this.#memory(this.#exports.reserve(length), length);
      request.set(json);
      request.set(bytes, json.length);
      this.#exports.answer(json.length);
    } catch (cause) {
      // Nothing in its memory can be trusted after a trap.
      this.#exports = this.#start();
      throw new Error(`the engine stopped, perhaps for want of memory (${String(cause)})`, { cause });
    }
    if ('error' in last) throw new Error(last.error);
    return last;
  }
}
