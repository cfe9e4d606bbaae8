// Which view is showing. It is the address's fragment, so Back and reloading work.

import { find } from './dom';
import { Signal, watch, type Watchable } from './signal';

const VIEWS = ['play', 'tune', 'draw', 'check', 'compare', 'take', 'prove'] as const;
export type View = (typeof VIEWS)[number];

const named = () => VIEWS.find((name) => location.hash === `#${name}`);

export const view = new Signal<View>(named() ?? 'play');

export function go(to: View): void {
  location.hash = to;
  view.value = to;
}

/** Like `watch`, but changes wait until one of `views` is showing. */
export function whileShown(views: View[], signals: Watchable[], watcher: () => void): void {
  let isStale = true;
  for (const signal of signals) signal.subscribe(() => (isStale = true));
  watch([view, ...signals], () => {
    if (!isStale || !views.includes(view.value)) return;
    isStale = false;
    watcher();
  });
}

/** Calls `frame` on each refresh of the display while one of `views` is showing. */
export function animate(views: View[], frame: (elapsedMs: number) => void): void {
  let request = 0;
  watch([view], () => {
    cancelAnimationFrame(request);
    if (!views.includes(view.value)) return;
    let last: number | undefined;
    request = requestAnimationFrame(function next(now) {
      request = requestAnimationFrame(next);
      frame(now - (last ?? now));
      last = now;
    });
  });
}

addEventListener('hashchange', () => (view.value = named() ?? 'play'));

watch([view], () => {
  document.body.dataset.view = view.value;
  for (const part of document.querySelectorAll<HTMLElement>('[data-views]')) {
    part.hidden = !part.dataset.views?.split(' ').includes(view.value);
  }
  for (const link of document.querySelectorAll<HTMLAnchorElement>('nav a')) {
    link.ariaCurrent = link.hash === `#${view.value}` ? 'page' : null;
  }
});

view.subscribe(() => {
  scrollTo(0, 0);
  find('main', 'main').focus({ preventScroll: true });
});
