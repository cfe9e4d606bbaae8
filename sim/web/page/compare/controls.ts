// The controls that both comparisons have.

import { element } from '../dom';
import { catalogue } from '../engine/engine';
import { Signal } from '../signal';

/** Ticks a second, from where a stepper's error is plain to see. */
const RATES = [5, 8, 10, 15, 20, 30, 60, 120, 144, 240];

/** A slider that chooses one of `values`. */
export function dial(holder: HTMLElement, name: string, unit: string, values: number[], first: number): Signal<number> {
  const chosen = new Signal(first);
  const shown = element('span', { className: 'value' });
  const range = element('input', { type: 'range', max: String(values.length - 1), value: String(values.indexOf(first)), ariaLabel: name });
  const update = () => {
    const value = values[range.valueAsNumber] ?? first;
    shown.textContent = range.ariaValueText = `${value} ${unit}`;
    chosen.value = value;
  };
  range.oninput = update;
  update();
  holder.append(element('label', { className: 'dial' }, name, shown, range));
  return chosen;
}

export const rateDial = (holder: HTMLElement, first: number) => dial(holder, 'Rate', 'Hz', RATES, first);

export function numberDial(holder: HTMLElement): Signal<string> {
  const select = element('select', { ariaLabel: 'Number type' }, ...catalogue.numbers.map((name) => new Option(name)));
  select.value = 'i16f16';
  const chosen = new Signal(select.value);
  select.onchange = () => (chosen.value = select.value);
  holder.append(element('label', { className: 'dial' }, 'Number type', select));
  return chosen;
}

const COLOURS = ['sky', 'gold', 'lime', 'pink', 'orange', 'mint', 'lilac'];

export const colourOf = (index: number) => COLOURS[index % COLOURS.length] ?? 'white';

export function tinted<T extends HTMLElement>(part: T, colour: string): T {
  part.style.setProperty('--tint', `var(--${colour})`);
  return part;
}
