// The Rust half on another thread, for answers that could take long enough to freeze the page.

import { compiled } from './engine';
import type { Extras, Message, Name, Question, Reply } from './protocol';
import type { Job } from './worker';

const script = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: 'text/javascript' }));

interface Listeners<N extends Name> extends Extras<N> {
  onReply: (reply: Reply<N>) => void;
  onError: (error: Error) => void;
}

/** It does one job at a time. */
export class Background {
  #worker: Worker | undefined;
  #isBusy = false;

  get isBusy(): boolean {
    return this.#isBusy;
  }

  /** Cancels any job that is running, and starts this one. */
  ask<N extends Name>(name: N, question: Question<N>, { bytes, onProgress, onReply, onError }: Listeners<N>): void {
    this.cancel();
    this.#isBusy = true;
    const worker = (this.#worker ??= new Worker(script));
    worker.onmessage = ({ data }: MessageEvent<Message<N>>) => {
      if ('progress' in data) return onProgress?.(data.progress);
      this.#isBusy = false;
      if ('error' in data) onError(new Error(data.error));
      else onReply(data);
    };
    worker.onerror = () => {
      this.cancel();
      onError(new Error('this browser would not run a worker'));
    };
    worker.postMessage({ compiled, name, question, bytes } satisfies Job);
  }

  /** A cancelled job's listeners are not called again. */
  cancel(): void {
    if (!this.#isBusy || !this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#isBusy = false;
  }
}
