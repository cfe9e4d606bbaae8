// The level as text, where platforms and materials can be given any numbers.

import { find } from '../dom';
import { Grid } from '../map/grid';
import { whileShown } from '../views';
import { reason } from '../words';
import { level } from '../work/current';
import { levelHistory } from '../work/history';

/** A browser takes seconds to lay out a longer text. */
const MOST_CHARACTERS = 200_000;

const text = find('textarea', 'level-text');
const refusal = find('p', 'level-text-refusal');
let gesture = {};

text.onfocus = () => (gesture = {});
text.oninput = () => {
  try {
    Grid.read(text.value);
    refusal.textContent = '';
    levelHistory.change(text.value, gesture);
  } catch (error) {
    refusal.textContent = reason(error);
  }
};

whileShown(['draw'], [level], () => {
  text.disabled = level.value.length > MOST_CHARACTERS;
  const shown = text.disabled ? 'This level is too large to edit as text here.' : level.value;
  // Setting it would move the caret.
  if (text.value !== shown) text.value = shown;
  refusal.textContent = '';
});
