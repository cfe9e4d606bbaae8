// What can be drawn with, and which of it is chosen.

import { sprite } from '../art';
import { choice, context, element, find } from '../dom';
import { Tile, describe, type Cell, type Grid } from '../map/grid';
import { ART_TILE, drawCell } from '../map/terrain';
import { Signal } from '../signal';

export type Brush = Cell | 'start' | 'platform';

export const ERASER: Cell = { tile: Tile.empty };
const GROUND: Cell = { tile: Tile.solid };

/** The materials are those of the game's bonus level. */
const BRUSHES: [string, Brush][] = [
  ['Erase', ERASER],
  ['Ground', GROUND],
  ['Shelf', { tile: Tile.oneWay }],
  ['Ladder', { tile: Tile.ladder }],
  ['Thorns', { tile: Tile.hazard }],
  ['Coin', { tile: Tile.coin }],
  ['Start', 'start'],
  ['Goal', { tile: Tile.goal }],
  ['Moving platform', 'platform'],
  ['Slope up', { tile: Tile.slopeUp }],
  ['Slope down', { tile: Tile.slopeDown }],
  ['Gentle slope up, low half', { tile: Tile.gentleUpLow }],
  ['Gentle slope up, high half', { tile: Tile.gentleUpHigh }],
  ['Gentle slope down, high half', { tile: Tile.gentleDownHigh }],
  ['Gentle slope down, low half', { tile: Tile.gentleDownLow }],
  ['Ice', { tile: Tile.solid, material: { grip: 0.1 } }],
  ['Conveyor to the left', { tile: Tile.solid, material: { conveyor: -40 } }],
  ['Conveyor to the right', { tile: Tile.solid, material: { conveyor: 40 } }],
  ['Spring', { tile: Tile.solid, material: { bounce: 64 } }],
  ['Water', { tile: Tile.empty, material: { gravity: 0.3, max_fall: 50 } }],
  ['Wind', { tile: Tile.empty, material: { 'wind.x': 75 } }],
];

export const brush = new Signal<Brush>(GROUND);

const keyOf = (it: Brush) => (typeof it === 'string' ? it : `${it.tile} ${describe(it.material ?? {})}`);

function icon(of: Brush): HTMLCanvasElement | string {
  if (of === ERASER) return '⌫';
  const whole = of === 'start' ? sprite('hero_idle') : of === 'platform' ? sprite('lift', 1) : of.tile === Tile.goal && sprite('goal');
  const canvas = element('canvas', { width: whole ? whole.width : ART_TILE, height: whole ? whole.height : ART_TILE });
  const pen = context(canvas);
  if (whole) pen.drawImage(whole, 0, 0);
  else if (typeof of !== 'string') {
    pen.scale(ART_TILE, ART_TILE);
    drawCell(pen, [0, 0], of);
  }
  canvas.style.width = `${canvas.width * (canvas.width > ART_TILE ? 2 : 3)}px`;
  return canvas;
}

function swatch([name, it]: [string, Brush]): HTMLElement {
  const choose = () => {
    brush.value = it;
    find('output', 'brush-name').value = typeof it !== 'string' && it.material ? `${name}: ${describe(it.material)}` : name;
  };
  const { input, label } = choice('brush', choose, icon(it));
  input.ariaLabel = label.title = name;
  input.checked = keyOf(it) === keyOf(brush.value);
  if (input.checked) choose();
  return label;
}

const holder = find('div', 'brushes');
holder.append(...BRUSHES.map(swatch));

/** Adds a brush for each of the level's materials that has none. They stay, to be used in other levels. */
export function offerMaterials(grid: Grid): void {
  for (const cell of grid.materialCells()) {
    if (BRUSHES.some(([, it]) => keyOf(it) === keyOf(cell))) continue;
    const added: [string, Brush] = ['Your material', cell];
    BRUSHES.push(added);
    holder.append(swatch(added));
  }
}
