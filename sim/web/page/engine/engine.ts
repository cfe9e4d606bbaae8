// The Rust half on the page's own thread, for the game and for answers that take no time.

import { fromBase64, gunzip } from '../bytes';
import { find } from '../dom';
import { Instance } from './instance';

export const compiled = await WebAssembly.compile(await gunzip(fromBase64(find('script', 'engine').text)));
export const engine = new Instance(compiled);
export const catalogue = engine.ask('catalogue', {}).value;
