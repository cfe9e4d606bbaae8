// Each module attaches itself to its part of index.html.

import './play/controls';
import './work/bar';
import './work/link';
import './tune/tune';
import './tune/arc';
import './tune/gaps';
import './draw/draw';
import './draw/text';
import './draw/import';
import './check/check';
import './compare/springs';
import './compare/steppers';
import './take/take';
import './take/saved';
import './prove';

import { logo, sprite } from './art';
import { element, find } from './dom';
import { complain } from './messages';

find('a', 'logo').replaceChildren(logo());
document.head.append(element('link', { rel: 'icon', href: sprite('hero_idle').toDataURL() }));
document.body.style.setProperty('--scenery', `url(${sprite('toadstools').toDataURL()})`);
find('p', 'loading').remove();

addEventListener('error', (event) => event.error && complain(event.error));
