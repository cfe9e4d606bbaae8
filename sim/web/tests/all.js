// One process, so that the tests share a browser.

import './page.js';
import './play.js';
import './tune.js';
import './draw.js';
import './check.js';
import './compare.js';
import './take.js';
