// The message at the foot of the window.

import { element, find } from './dom';
import { reason } from './words';

/** How long good news stays. Anything else stays until it is closed or replaced. */
const NEWS_MS = 6000;

const holder = find('div', 'messages');

export interface Offer {
  label: string;
  accept: () => void;
}

export function dismiss(): void {
  holder.replaceChildren();
}

function show(kind: 'news' | 'error', text: string, offer?: Offer): HTMLElement {
  const message = element('div', { className: `message ${kind}`, role: kind === 'error' ? 'alert' : 'status' }, element('p', {}, text));
  if (offer) {
    const onclick = () => {
      dismiss();
      offer.accept();
    };
    message.append(element('button', { onclick }, offer.label));
  }
  message.append(element('button', { className: 'quiet', ariaLabel: 'Close', onclick: dismiss }, '×'));
  holder.replaceChildren(message);
  return message;
}

export function tell(text: string, offer?: Offer): void {
  const message = show('news', text, offer);
  if (!offer) setTimeout(() => message.remove(), NEWS_MS);
}

export function complain(error: unknown): void {
  show('error', reason(error));
}
