// Levels to start from.

import firstHop from '../../../../firmware/levels/first-hop.txt';
import fullTiltTuning from '../../../../firmware/levels/full-tilt.toml';
import fullTilt from '../../../../firmware/levels/full-tilt.txt';
import secondWindTuning from '../../../../firmware/levels/second-wind.toml';
import secondWind from '../../../../firmware/levels/second-wind.txt';
import theElements from '../../../../firmware/levels/the-elements.txt';
import theHollowTuning from '../../../../firmware/levels/the-hollow.toml';
import theHollow from '../../../../firmware/levels/the-hollow.txt';
import thornyHills from '../../../../firmware/levels/thorny-hills.txt';
import upTheVine from '../../../../firmware/levels/up-the-vine.txt';
import type { Work } from '../engine/protocol';
import meadow from './meadow.txt';

const BLANK = `${`${'.'.repeat(40)}\n`.repeat(13)}..P${'.'.repeat(34)}G..\n${`${'#'.repeat(40)}\n`.repeat(2)}`;

export const FIRST_WORK: Work = { name: 'Meadow', level: meadow, tuning: '', number: 'i16f16' };

/** One that needs a move brings its own tuning. */
export const SAMPLES: (Partial<Work> & { name: string })[] = [
  { name: 'Blank', level: BLANK },
  { name: 'Meadow', level: meadow },
  { name: 'First hop', level: firstHop },
  { name: 'Thorny hills', level: thornyHills },
  { name: 'Up the vine', level: upTheVine },
  { name: 'The elements', level: theElements },
  { name: 'Full tilt', level: fullTilt, tuning: fullTiltTuning },
  { name: 'The hollow', level: theHollow, tuning: theHollowTuning },
  { name: 'Second wind', level: secondWind, tuning: secondWindTuning },
];
