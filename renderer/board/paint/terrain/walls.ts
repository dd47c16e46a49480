import type { Wall } from '#shared/battle/model';
import { boxAround, boxesMeet, type Box } from '#shared/geometry/points';
import { disc, stroke, trace, type Pen } from '../pen';
import { theme } from '../theme';

const BLACK = '#0b0c14';
/** Filling a path slows with the square of its crossings, so thousands of walls go down a few dozen at a time. */
const BATCH = 40;

function strokeAll(pen: Pen, walls: readonly Wall[], colour: string, width: number): void {
  for (let first = 0; first < walls.length; first += BATCH) {
    pen.beginPath();
    for (const { points } of walls.slice(first, first + BATCH)) {
      for (const [index, [x, y]] of points.entries()) pen[index === 0 ? 'moveTo' : 'lineTo'](x, y);
    }
    stroke(pen, colour, width);
  }
}

function paintDoor(pen: Pen, { points, door }: Wall, width: number, colour: string): void {
  trace(pen, points);
  if (door === 'open') {
    stroke(pen, `${BLACK}90`, width * 0.7);
    stroke(pen, colour, width * 0.35, [width / 2, width / 2]);
  } else {
    stroke(pen, BLACK, width * 1.5);
    stroke(pen, colour, width * 0.9);
  }
  for (const post of [...points.slice(0, 1), ...points.slice(-1)]) {
    disc(pen, post, width * 0.7, BLACK);
    disc(pen, post, width * 0.35, colour);
  }
}

/** A wall's pale edge shows on dark ground. Over a picture it is brighter, and doors have a colour of their own. */
export function paintWalls(pen: Pen, all: readonly Wall[], visible: Box, scale: number, overPicture: boolean): void {
  const walls = all.filter(({ points }) => boxesMeet(visible, boxAround(points, 1)));
  const solid = walls.filter(({ door }) => door === null);
  const width = Math.max(0.55, 2 / scale);
  pen.lineCap = 'round';
  strokeAll(pen, solid, overPicture ? '#e9e6dc' : '#a9a597', width + Math.max(0.2, 2 / scale));
  strokeAll(pen, solid, BLACK, width);
  pen.lineCap = 'butt';
  for (const wall of walls)
    if (wall.door !== null) paintDoor(pen, wall, width, theme(overPicture ? 'trading' : 'paper'));
}
