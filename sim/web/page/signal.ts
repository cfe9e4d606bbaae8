// Values that tell when they change.

export interface Watchable {
  subscribe(watcher: () => void): void;
}

export class Signal<T> implements Watchable {
  #value: T;
  readonly #watchers: (() => void)[] = [];

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    if (value === this.#value) return;
    this.#value = value;
    for (const watcher of this.#watchers) watcher();
  }

  subscribe(watcher: () => void): void {
    this.#watchers.push(watcher);
  }

  /** A signal that follows this one through `convert`. */
  map<U>(convert: (value: T) => U): Signal<U> {
    const mapped = new Signal(convert(this.value));
    this.subscribe(() => (mapped.value = convert(this.value)));
    return mapped;
  }
}

/** Calls `watcher` now, and after every change. */
export function watch(signals: Watchable[], watcher: () => void): void {
  for (const signal of signals) signal.subscribe(watcher);
  watcher();
}
