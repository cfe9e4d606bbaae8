// Searches the level for a way to its goal, as `springtail reach` does.

import { encode } from '../bytes';
import { find } from '../dom';
import { Background } from '../engine/background';
import { catalogue } from '../engine/engine';
import type { Reply } from '../engine/protocol';
import { Grid } from '../map/grid';
import { LevelMap, type Painter } from '../map/map';
import type { Point } from '../numbers';
import { download } from '../take/download';
import { animate, whileShown } from '../views';
import { reason, sentence } from '../words';
import { openId, playable } from '../work/current';
import { drawReached, drawRoute, ring } from './marks';

type State = 'searching' | 'reached' | 'no-way' | 'undecided' | 'cancelled' | 'refused';

const verdict = find('div', 'verdict');
const button = find('button', 'search');
const progress = find('progress', 'search-progress');
const scrubber = find('input', 'route-tick');
const watchButton = find('button', 'route-watch');
const options = { goal: find('input', 'goal'), budget: find('input', 'budget'), resolution: find('input', 'resolution') };
const background = new Background();

let grid = Grid.read(playable.value.level);
let found: Reply<'check'> | undefined;
let shownId = '';
/** How far along the route the hero is, in seconds, while it is running. */
let watched: number | undefined;

const paint: Painter = (pen, sight) => {
  const { tileSize } = grid.outline;
  const { route, closest } = found?.value ?? {};
  const [column = NaN, row = NaN] = options.goal.value.split(',').map(parseFloat);
  if (grid.has([column, row])) ring(pen, [column + 0.5, row + 0.5], sight.zoom, 'moss');
  if (route) drawRoute(pen, sight, route, tileSize, scrubber.valueAsNumber);
  if (found && closest) {
    drawReached(pen, sight, found.bytes, grid.outline);
    ring(pen, [closest[0] / tileSize, closest[1] / tileSize - 0.5], sight.zoom, 'red');
  }
};

const map = new LevelMap(find('div', 'check-map'), {
  label: 'The level and what was found. Arrow keys move the cursor, and Space makes its tile the goal.',
  leastZoom: 0,
  paint,
});

function say(state: State, answer: string, detail = ''): void {
  verdict.dataset.state = state;
  find('h2', 'answer').textContent = answer;
  find('p', 'detail').textContent = detail;
  button.textContent = state === 'searching' ? 'Cancel' : 'Check again';
  progress.hidden = state !== 'searching';
}

function watchFrom(seconds: number | undefined): void {
  watched = seconds;
  watchButton.textContent = seconds === undefined ? 'Watch' : 'Pause';
}

function show(reply: Reply<'check'> | undefined): void {
  found = reply;
  const route = reply?.value.route;
  find('div', 'route').hidden = !route;
  find('p', 'reached-key').hidden = !reply?.value.closest;
  find('button', 'own-goal').hidden = !options.goal.value;
  scrubber.max = String((route?.path.length ?? 1) - 1);
  scrubber.value = String(route?.tightest?.index ?? 0);
  watchFrom(undefined);
  map.repaint();
}

function search(): void {
  background.cancel();
  show(undefined);
  if (!options.budget.validity.valid) return say('refused', 'It cannot be checked yet', `The budget must be a whole number from 1 to ${options.budget.max}.`);
  say('searching', 'Searching…');
  progress.removeAttribute('value');
  const budget = (progress.max = options.budget.valueAsNumber);
  const [goal = null, resolution = null] = [options.goal, options.resolution].map((it) => it.value.trim() || null);
  background.ask('check', { work: playable.value, goal, budget, resolution }, {
    onProgress({ states, hasRoute }) {
      progress.value = states;
      find('p', 'detail').textContent = hasRoute ? 'There is a way. Looking for an easier one.' : `${states.toLocaleString('en')} states tried.`;
    },
    onReply(reply) {
      const { sentences, route, isDecided } = reply.value;
      say(route ? 'reached' : isDecided ? 'no-way' : 'undecided', sentence(sentences[0]), sentences[1]);
      show(reply);
    },
    onError: (error) => say('refused', 'It cannot be checked yet', reason(error)),
  });
}

function cancel(): void {
  background.cancel();
  say('cancelled', 'Cancelled, with no answer.');
}

function aimAt(goal: Point | ''): void {
  options.goal.value = String(goal);
  search();
}

options.budget.valueAsNumber = catalogue.budget;
for (const input of Object.values(options)) input.onchange = search;
button.onclick = () => (background.isBusy ? cancel() : search());
find('button', 'own-goal').onclick = () => aimAt('');
map.sheet.onclick = (event) => aimAt(map.cellAt(event));
map.scroller.onkeydown = (event) => {
  if (![' ', 'Enter'].includes(event.key)) return;
  event.preventDefault();
  aimAt(map.cursor);
};

find('button', 'route-replay').onclick = () => found && download('-route.replay', found.bytes);
find('button', 'route-script').onclick = () => download('-route.inputs', encode(found?.value.route?.script ?? ''));
watchButton.onclick = () => watchFrom(watched === undefined ? 0 : undefined);
scrubber.oninput = () => {
  watchFrom(undefined);
  map.repaint();
};

animate(['check'], (elapsedMs) => {
  const route = found?.value.route;
  if (!route || watched === undefined) return;
  watched += elapsedMs / 1000;
  scrubber.value = String(Math.floor((watched / route.seconds) * (route.path.length - 1)));
  if (watched > route.seconds) watchFrom(undefined);
  map.repaint();
});

// A search of work that has since changed is of no use.
playable.subscribe(() => background.cancel());
whileShown(['check'], [playable, openId], () => {
  const isNew = shownId !== openId.value;
  if (isNew) options.goal.value = '';
  shownId = openId.value;
  found = undefined;
  map.show((grid = Grid.read(playable.value.level)), isNew);
  search();
});
