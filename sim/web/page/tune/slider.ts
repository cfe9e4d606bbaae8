// The control for one field of the tuning.

import { element } from '../dom';
import { catalogue } from '../engine/engine';
import type { Field } from '../engine/protocol';
import { clamp, rounded } from '../numbers';
import { reason, title } from '../words';

/** A slider goes to this many times the most that a preset uses. Its box takes the whole range. */
const HEADROOM = 3;

/** What the presets use of the field, or if they all leave it off, of the fields with its unit. */
function usualMost(field: Field): number {
  const most = (isLike: (other: Field) => boolean) =>
    Math.max(...catalogue.presets.flatMap(({ tuning }) => catalogue.fields.map((it, index) => (isLike(it) ? (tuning.values[index] ?? 0) : 0))));
  return HEADROOM * most((it) => it === field) || most((it) => it.unit === field.unit) * 2;
}

export interface Slider {
  row: HTMLElement;
  /** `base` is the value to go back to. */
  show(value: number, base: number): void;
}

/** `set` takes the value as a tuning file has it, and throws if that is refused. */
export function slider(field: Field, set: (text: string, gesture?: unknown) => void): Slider {
  const id = `field-${field.key}`;
  const name = title(field.key.replace(/.*\./, ''));
  const refusal = element('p', { className: 'refusal', role: 'alert' });
  const written = (value: number) => (field.choices.length > 0 ? `"${field.choices[value]}"` : rounded(value, 6));
  const attempt = (text: string, gesture?: unknown) => {
    try {
      set(text, gesture);
      refusal.textContent = '';
    } catch (error) {
      refusal.textContent = reason(error);
    }
  };

  const reset = element('button', { className: 'quiet reset', ariaLabel: `Reset ${field.key}` }, '↺');
  const head = element('div', { className: 'head' }, element('label', { htmlFor: id, title: field.key }, name), reset);
  const row = element('div', { className: 'field' }, head);
  let showValue: (value: number) => void;

  if (field.choices.length > 0) {
    const select = element('select', { id, onchange: () => attempt(written(select.selectedIndex)) }, ...field.choices.map((it) => new Option(it)));
    head.append(select);
    showValue = (value) => (select.selectedIndex = value);
  } else {
    const box = element('input', { id, type: 'text', inputMode: 'decimal', autocomplete: 'off', onchange: () => attempt(box.value.trim()) });
    const range = element('input', { type: 'range', ariaLabel: field.key, min: '0', step: String(field.step) });
    let gesture = {};
    let isSliding = false;
    range.oninput = () => {
      isSliding = true;
      attempt(written(clamp(range.valueAsNumber, field.least, field.most)), gesture);
      isSliding = false;
    };
    range.onchange = () => (gesture = {});
    head.append(box, element('span', { className: 'unit' }, field.unit.replace('^2', '²')));
    row.append(range);
    const usual = usualMost(field);
    showValue = (value) => {
      box.value = written(value);
      range.ariaValueText = `${box.value} ${field.unit}`;
      // Its scale must not change under the thumb.
      if (isSliding) return;
      range.max = String(Math.min(field.most, value > usual ? 2 * value : usual));
      range.value = String(value);
    };
  }
  row.append(element('p', { className: 'doc' }, field.doc), refusal);

  return {
    row,
    show(value, base) {
      showValue(value);
      refusal.textContent = '';
      row.classList.toggle('changed', value !== base);
      reset.title = `Back to ${written(base)}`;
      reset.onclick = () => {
        attempt(written(base));
        row.querySelector<HTMLElement>('select, [type=range]')?.focus();
      };
    },
  };
}
