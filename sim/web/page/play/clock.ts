// Turns the display's refreshes into the game's frames.

export const FRAME_RATE = 60;
/** After a longer stall, or in a hidden tab, the game waits instead of catching up. */
const MOST_FRAMES = 6;
/** How far it may run ahead or behind to keep an even pace, as a display's timing jitters. */
const SLACK = 0.75;

export class Clock {
  #owed = 0;

  /** How many frames to play now. */
  advance(elapsedMs: number): number {
    const elapsed = Math.min((elapsedMs * FRAME_RATE) / 1000, MOST_FRAMES);
    this.#owed += elapsed;
    const even = Math.round(elapsed);
    const due = Math.abs(this.#owed - even) < SLACK ? even : Math.max(0, Math.round(this.#owed));
    this.#owed -= due;
    return due;
  }
}
