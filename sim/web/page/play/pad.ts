// The handheld's eight buttons, from a keyboard, a gamepad or fingers.

import { drag, find, isTyping } from '../dom';

/** The bits of the firmware's `Pad`. */
export const Pad = { up: 1, down: 2, left: 4, right: 8, a: 16, b: 32, x: 64, y: 128 } as const;

/** By place on the keyboard, whatever its layout. */
const KEYS: Record<string, number> = {
  ArrowUp: Pad.up, ArrowDown: Pad.down, ArrowLeft: Pad.left, ArrowRight: Pad.right,
  KeyW: Pad.up, KeyS: Pad.down, KeyA: Pad.left, KeyD: Pad.right,
  KeyZ: Pad.a, Space: Pad.a, KeyX: Pad.b, Enter: Pad.x, KeyP: Pad.x, KeyR: Pad.y,
};
/** The page names these by letter, so the letter wins where a layout has moved it. */
const LETTERS: Record<string, number> = { z: Pad.a, x: Pad.b, r: Pad.y };
/** By index in the standard gamepad. */
const GAMEPAD: Record<number, number> = {
  0: Pad.a, 1: Pad.b, 2: Pad.b, 3: Pad.y, 9: Pad.x, 12: Pad.up, 13: Pad.down, 14: Pad.left, 15: Pad.right,
};
/** How far a stick or a thumb must be from the middle. */
const DEAD_ZONE = 0.35;

const handheld = find('div', 'handheld');
const cross = find('div', 'cross');
const buttons = Object.entries(Pad).map(([name, bit]) => ({ bit, face: find('span', `pad-${name}`) }));

/** By key or pointer. */
const held = new Map<string | number, number>();
/** What was pressed since the last frame, so that a tap between two frames counts. */
let tapped = 0;

function hold(by: string | number, bits: number): void {
  held.set(by, bits);
  tapped |= bits;
}

function direction(x: number, y: number): number {
  const along = (value: number, less: number, more: number) => (value < -DEAD_ZONE ? less : value > DEAD_ZONE ? more : 0);
  return along(x, Pad.left, Pad.right) | along(y, Pad.up, Pad.down);
}

function gamepads(): number {
  let bits = 0;
  // Some browsers have none on a page that is served without HTTPS.
  for (const gamepad of navigator.getGamepads?.() ?? []) {
    bits |= direction(gamepad?.axes[0] ?? 0, gamepad?.axes[1] ?? 0);
    gamepad?.buttons.forEach((button, index) => (bits |= button.pressed ? (GAMEPAD[index] ?? 0) : 0));
  }
  return bits;
}

/** The buttons for one frame. */
export function readPad(): number {
  const bits = [...held.values()].reduce((all, it) => all | it, tapped | gamepads());
  tapped = 0;
  return bits;
}

export function lightPad(bits: number): void {
  for (const { bit, face } of buttons) face.classList.toggle('held', (bits & bit) !== 0);
}

/** A control with the focus keeps the keys that work it. */
function isTaken({ target, code }: KeyboardEvent): boolean {
  if (isTyping(target)) return true;
  const users = code.startsWith('Arrow') ? 'input' : ['Space', 'Enter'].includes(code) ? 'a, button, input, summary' : null;
  return users !== null && target instanceof Element && target.matches(users);
}

addEventListener('keydown', (event) => {
  if (handheld.offsetParent === null || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === 'Escape') find('canvas', 'screen').focus();
  const bits = LETTERS[event.key.toLowerCase()] ?? KEYS[event.code];
  if (!bits || isTaken(event)) return;
  event.preventDefault();
  if (!event.repeat) hold(event.code, bits);
});
addEventListener('keyup', (event) => held.delete(event.code));
// The release would go to another window.
addEventListener('blur', () => held.clear());

cross.onpointerdown = (down) => {
  const steer = ({ clientX, clientY }: PointerEvent) => {
    const { left, top, width, height } = cross.getBoundingClientRect();
    hold(down.pointerId, direction((2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1));
  };
  drag(down, steer, () => held.delete(down.pointerId));
};
for (const { bit, face } of buttons.filter(({ face }) => !cross.contains(face))) {
  face.onpointerdown = (down) => drag(down, () => hold(down.pointerId, bit), () => held.delete(down.pointerId));
}
// A long press would open a menu.
handheld.oncontextmenu = (event) => event.target instanceof HTMLCanvasElement;

// After the mouse has used a control, the arrows and Space are the game's again.
addEventListener('click', ({ detail }) => {
  if (detail === 0 || handheld.offsetParent === null) return;
  // A label passes the focus to its input after this event.
  setTimeout(() => {
    if (!isTyping(document.activeElement)) find('main', 'main').focus({ preventScroll: true });
  });
});
