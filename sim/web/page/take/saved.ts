// The list of the work that this browser keeps.

import { element, find } from '../dom';
import { tell } from '../messages';
import { whileShown } from '../views';
import { when } from '../work/bar';
import { openId, openSaved } from '../work/current';
import { entries, store, type Entry } from '../work/library';

function row(entry: Entry): HTMLElement {
  const { id, work } = entry;
  const button = (verb: string, onclick: () => void) => element('button', { className: 'quiet', ariaLabel: `${verb} ${work.name}`, onclick }, verb);
  const remove = () => {
    store(id);
    tell(`Deleted “${work.name}”.`, { label: 'Undo', accept: () => store(id, work) });
  };
  const actions = id === openId.value ? [element('small', {}, 'Open now')] : [button('Open', () => openSaved(id)), button('Delete', remove)];
  return element('li', {}, element('span', {}, work.name, element('small', {}, when(entry))), ...actions);
}

whileShown(['take'], [entries, openId], () => {
  find('div', 'saved').hidden = entries.value.length === 0;
  find('ul', 'saved-list').replaceChildren(...entries.value.map(row));
});
