// Finding and making elements. A string child is always text, never markup.

type Child = Node | string;
type Tags = HTMLElementTagNameMap;

/** The element of index.html that has this id. */
export function find<K extends keyof Tags>(tag: K, id: string): Tags[K] {
  const found = document.querySelector<Tags[K]>(`${tag}#${id}`);
  if (!found) throw new Error(`the page has no ${tag}#${id}`);
  return found;
}

export function element<K extends keyof Tags>(tag: K, properties: Partial<Tags[K]> = {}, ...children: Child[]): Tags[K] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function svg(tag: string, attributes: Record<string, string | number> = {}, ...children: Child[]): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function context(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const found = canvas.getContext('2d');
  if (!found) throw new Error('this browser cannot draw on a canvas');
  return found;
}

/** A radio button that looks like a button. */
export function choice(group: string, onChosen: () => void, ...label: Child[]) {
  const input = element('input', { type: 'radio', name: group, onchange: onChosen });
  return { input, label: element('label', { className: 'choice' }, input, ...label) };
}

/** Whether the keys that are pressed on `target` are being typed into it. */
export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, select, input[type=text], input[type=number]');
}

/** Follows the pointer that went down, with `move` at once and at each move, and `end` when it lifts. */
export function drag(down: PointerEvent, move: (event: PointerEvent) => void, end?: (isCancelled: boolean) => void): void {
  const target = down.currentTarget;
  if (!(target instanceof HTMLElement)) return;
  const stop = new AbortController();
  const listen = (type: 'pointermove' | 'pointerup' | 'pointercancel', listener: (event: PointerEvent) => void) =>
    target.addEventListener(type, (event) => event.pointerId === down.pointerId && listener(event), { signal: stop.signal });
  listen('pointermove', move);
  for (const type of ['pointerup', 'pointercancel'] as const) {
    listen(type, () => {
      stop.abort();
      end?.(type === 'pointercancel');
    });
  }
  target.setPointerCapture(down.pointerId);
  move(down);
}
