// The part of a table that has been revealed. Not even an id or the order of a list tells of the rest.
import type { Piece, Table, Wall } from '../../battle/model';
import { pathLength, type Point } from '../../geometry/points';
import type { Region } from '../../geometry/polygons';
import { partsWithin } from '../../geometry/region-edges';
import { areaOf, intersectionOf } from '../../geometry/regions';
import { hundredths } from '../../hundredths';
import { PAST_WALLS } from './rooms';

/** A wall that begins on the far side of a room's reaches this far into what is revealed. */
const LONGEST_STUB = 2 * PAST_WALLS;

const byId = (a: { id: string }, b: { id: string }): number => Number(a.id > b.id) - Number(a.id < b.id);

/** Its id, which seeds its painting, is where it is. */
function knownPieces({ kind, outline, going, sight, raised, cover }: Piece, revealed: Region): Piece[] {
  return intersectionOf([outline], revealed)
    .filter((part) => areaOf(part) > 0)
    .map((part) => {
      const [least] = part.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
      const first = part.findIndex((corner) => corner === least);
      const corners = [...part.slice(first), ...part.slice(0, first)];
      const id = `${kind} ${corners.slice(0, 3).join(' ')}`;
      return { id, kind, outline: corners, going, sight, raised, cover, objective: false };
    });
}

function knownWalls({ points, door, window }: Wall, revealed: Region): Wall[] {
  const shortest = Math.min(LONGEST_STUB, pathLength(points) - 0.01);
  return partsWithin(revealed, points)
    .filter((part) => pathLength(part) > shortest)
    .map((part) => part.map(([x, y]): Point => [hundredths(x), hundredths(y)]))
    .map((part) => ({ id: part.slice(0, 2).join(' '), points: part, door, ...(window && { window }) }));
}

/** It has no picture, names or locks. */
export const knownTable = ({ width, height, look, terrain, walls }: Table, revealed: Region): Table => ({
  width,
  height,
  terrain: terrain.flatMap((piece) => knownPieces(piece, revealed)).sort(byId),
  walls: walls.flatMap((wall) => knownWalls(wall, revealed)).sort(byId),
  ...(look && { look }),
});
