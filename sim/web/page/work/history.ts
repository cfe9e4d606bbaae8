// Undo and redo, for the level or for the tuning.

import { find, isTyping } from '../dom';
import { view, type View } from '../views';
import { change, openId, work } from './current';

const MOST_STEPS = 200;
/** A huge level has fewer steps. */
const MOST_CHARACTERS = 64 << 20;

export class History {
  readonly #part: 'level' | 'tuning';
  readonly #buttons: Record<'undo' | 'redo', HTMLButtonElement>;
  #past: string[] = [];
  #future: string[] = [];
  #gesture: unknown;

  /** Its buttons are in `home`, where its keys work too. */
  constructor(part: 'level' | 'tuning', home: View) {
    this.#part = part;
    this.#buttons = { undo: find('button', `${home}-undo`), redo: find('button', `${home}-redo`) };
    this.#buttons.undo.onclick = () => this.#step(this.#past, this.#future);
    this.#buttons.redo.onclick = () => this.#step(this.#future, this.#past);
    addEventListener('keydown', (event) => {
      const key = event.key.toLowerCase();
      if (view.value !== home || !(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key) || isTyping(event.target)) return;
      event.preventDefault();
      this.#buttons[key === 'y' || event.shiftKey ? 'redo' : 'undo'].click();
    });
    openId.subscribe(() => {
      [this.#past, this.#future, this.#gesture] = [[], [], undefined];
      this.#showButtons();
    });
    this.#showButtons();
  }

  /** Changes that follow each other with the same `gesture`, such as a slider's, are one step. */
  change(text: string, gesture?: unknown): void {
    const old = work.value[this.#part];
    if (text === old) return;
    if (gesture === undefined || gesture !== this.#gesture) this.#past.push(old);
    this.#past = this.#past.slice(-Math.min(MOST_STEPS, Math.ceil(MOST_CHARACTERS / old.length)));
    this.#future = [];
    this.#apply(text, gesture);
  }

  #step(from: string[], to: string[]): void {
    const text = from.pop();
    if (text === undefined) return;
    to.push(work.value[this.#part]);
    this.#apply(text, undefined);
  }

  #apply(text: string, gesture: unknown): void {
    this.#gesture = gesture;
    change({ [this.#part]: text });
    this.#showButtons();
  }

  // They stay enabled, so that the last step does not take the keyboard's focus away.
  #showButtons(): void {
    this.#buttons.undo.ariaDisabled = String(this.#past.length === 0);
    this.#buttons.redo.ariaDisabled = String(this.#future.length === 0);
  }
}

export const levelHistory = new History('level', 'draw');
export const tuningHistory = new History('tuning', 'tune');
