// The script of a Background's thread.

import type { Bytes } from '../bytes';
import { Instance } from './instance';
import type { Message, Name, Question } from './protocol';

export interface Job {
  compiled: WebAssembly.Module;
  name: Name;
  question: Question<Name>;
  bytes: Bytes | undefined;
}

const send = (message: Message<Name>) => postMessage(message);

onmessage = ({ data: { compiled, name, question, bytes } }: MessageEvent<Job>) => {
  try {
    // A new instance for each job, as an instance never gives memory back.
    send(new Instance(compiled).ask(name, question, { bytes, onProgress: (progress) => send({ progress }) }));
  } catch (error) {
    send({ error: error instanceof Error ? error.message : String(error) });
  }
};
