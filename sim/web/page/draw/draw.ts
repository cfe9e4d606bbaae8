// The level editor.

import { colour } from '../art';
import { drag, find } from '../dom';
import { Grid } from '../map/grid';
import { LevelMap, type Painter } from '../map/map';
import { complain } from '../messages';
import type { Point } from '../numbers';
import { source } from '../play/player';
import { go, whileShown } from '../views';
import { reason } from '../words';
import { level, openId } from '../work/current';
import { levelHistory } from '../work/history';
import { ERASER, brush, offerMaterials, type Brush } from './brushes';
import { Stroke } from './stroke';

/** A finger can hit a tile of this many pixels, and a mouse a smaller one. */
const LEAST_ZOOM = matchMedia('(pointer: coarse)').matches ? 20 : 12;
const SECONDARY_BUTTON = 2;

const tools = { box: find('input', 'tool-box'), scroll: find('input', 'tool-scroll') };
const sizes = [find('input', 'columns'), find('input', 'rows'), find('input', 'tile-size')] as const;

let grid = Grid.read(level.value);
let stroke: Stroke | undefined;
let shownId = '';

const paint: Painter = (pen, { first, end, zoom }) => {
  pen.strokeStyle = colour('ink');
  pen.lineWidth = 1 / zoom;
  if (zoom >= LEAST_ZOOM) {
    pen.globalAlpha = 0.08;
    for (let x = first[0]; x < end[0]; x++) pen.stroke(new Path2D(`M${x} ${first[1]}V${end[1]}`));
    for (let y = first[1]; y < end[1]; y++) pen.stroke(new Path2D(`M${first[0]} ${y}H${end[0]}`));
  }
  if (stroke?.isOutlined) {
    const [[x, y], [toX, toY]] = [stroke.from, stroke.to];
    pen.globalAlpha = 0.6;
    pen.fillStyle = colour('gold');
    pen.fillRect(Math.min(x, toX), Math.min(y, toY), Math.abs(toX - x) + 1, Math.abs(toY - y) + 1);
  }
  pen.globalAlpha = 1;
};

const map = new LevelMap(find('div', 'draw-map'), {
  label: 'The level. Arrow keys move the cursor, Space draws, and Delete erases. Hold either and move to drag.',
  leastZoom: LEAST_ZOOM,
  paint,
  onCursor: extend,
});

function show(): void {
  grid = Grid.read(level.value);
  stroke = undefined;
  map.show(grid, shownId !== openId.value);
  shownId = openId.value;
  offerMaterials(grid);
  const { columns, rows, tileSize } = grid.outline;
  [sizes[0].valueAsNumber, sizes[1].valueAsNumber, sizes[2].valueAsNumber] = [columns, rows, tileSize];
}

function commit(edited: () => Grid): void {
  try {
    levelHistory.change(edited().write());
  } catch (error) {
    complain(`The level is as it was. ${reason(error)}`);
    show();
  }
}

function begin(using: Brush, cell: Point, isBox: boolean): void {
  stroke = new Stroke(grid, using, isBox || tools.box.checked, cell);
  extend(cell);
}

function extend(cell: Point): void {
  if (!stroke) return;
  stroke.moveTo(cell);
  if (stroke.isOutlined) map.repaint();
  else map.redraw();
}

function end(isCancelled = false): void {
  if (!stroke) return;
  if (isCancelled) return show();
  stroke.end();
  stroke = undefined;
  map.repaint();
  commit(() => grid);
}

function scrollBy(down: PointerEvent): void {
  const { scrollLeft, scrollTop } = map.scroller;
  drag(down, ({ clientX, clientY }) => map.scroller.scrollTo(scrollLeft + down.clientX - clientX, scrollTop + down.clientY - clientY));
}

map.sheet.oncontextmenu = () => false;
map.sheet.onpointerdown = (down) => {
  // A second finger means a scroll, and not a mark.
  if (!down.isPrimary) end(true);
  if (!down.isPrimary || tools.scroll.checked || down.button === 1) return scrollBy(down);
  begin(down.button === SECONDARY_BUTTON ? ERASER : brush.value, map.cellAt(down), down.shiftKey);
  drag(down, (event) => extend(map.cellAt(event)), end);
};

const brushOf = ({ key }: KeyboardEvent) => ([' ', 'Enter'].includes(key) ? brush.value : ['Delete', 'Backspace'].includes(key) ? ERASER : null);

map.scroller.onkeydown = (event) => {
  if (event.key === 'Escape') end(true);
  const using = brushOf(event);
  if (!using) return;
  event.preventDefault();
  if (!event.repeat && !stroke) begin(using, map.cursor, event.shiftKey);
};
map.scroller.onkeyup = (event) => brushOf(event) && end();
map.scroller.addEventListener('blur', () => end());

for (const input of sizes) {
  input.onchange = () => {
    if (sizes.every((it) => it.reportValidity())) commit(() => grid.resized(sizes[0].valueAsNumber, sizes[1].valueAsNumber, sizes[2].valueAsNumber));
  };
}

find('button', 'draw-play').onclick = () => {
  source.value = 'level';
  go('play');
};

whileShown(['draw'], [level, openId], show);
