// A link that holds the work: `#work=`, and then its JSON, gzipped, in base64url.

import { decode, encode, fromBase64, gunzip, gzip, toBase64 } from '../bytes';
import type { Work } from '../engine/protocol';
import { complain, tell } from '../messages';
import { source } from '../play/player';
import { view } from '../views';
import { reason } from '../words';
import { shaped } from './checked';
import { openId, openNew, openSaved } from './current';
import { entry } from './library';

const MARK = '#work=';
/** Firefox opens no longer address. */
const LONGEST_LINK = 1_000_000;
/** Twice what the largest level can take. */
const MOST_BYTES = 32 << 20;

export async function linkTo(work: Work): Promise<string> {
  const packed = toBase64(await gzip(encode(JSON.stringify(work))));
  if (packed.length > LONGEST_LINK) throw new Error('this level is too large for a link; take it away as a text level');
  return location.href.replace(/#.*/, '') + MARK + packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function unpack(packed: string): Promise<unknown> {
  try {
    // A link at the end of a sentence often takes the full stop with it.
    const base64 = packed.replace(/[.,;:!?)]{1,3}$/, '').replaceAll('-', '+').replaceAll('_', '/');
    return JSON.parse(decode(await gunzip(fromBase64(base64), MOST_BYTES)));
  } catch (cause) {
    const problem = cause instanceof RangeError ? 'it holds more than any level' : 'it was cut short or altered; ask for all of it again';
    throw new Error(problem, { cause });
  }
}

async function follow(): Promise<void> {
  if (!location.hash.startsWith(MARK)) return;
  const packed = location.hash.slice(MARK.length);
  // A reload must show the work as it has become, and not open the link again.
  history.replaceState(null, '', '#play');
  view.value = 'play';
  try {
    const linked = shaped(await unpack(packed));
    const earlier = entry(openId.value);
    openNew(linked);
    source.value = 'level';
    if (!earlier || earlier.id === openId.value) return tell(`Opened “${linked.name}” from the link.`);
    const back = { label: 'Go back to it', accept: () => openSaved(earlier.id) };
    tell(`Opened “${linked.name}” from the link. Your own “${earlier.work.name}” is still saved.`, back);
  } catch (error) {
    complain(`The link cannot be opened, and your work is as it was. ${reason(error)}`);
  }
}

addEventListener('hashchange', () => void follow());
void follow();
