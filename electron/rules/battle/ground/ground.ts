import type { Battle, Piece, Unit } from '#shared/battle/model';
import { NEARBY_CM, type Side } from '#shared/battle/terms';
import { centreOf, distance, TOLERANCE } from '#shared/geometry/points';
import { covers } from '#shared/geometry/polygons';
import { onTable } from '../units';
import { piecesAt } from './obstacles';
import { sightBlock, type Block } from './sight';

/** All that attacks, effects and victory need to know of where units stand. They read no position themselves. */
export interface Ground {
  sightBlock: (from: Unit, to: Unit) => Block | null;
  distance: (from: Unit, to: Unit) => number;
  nearby: (target: Unit) => Unit[];
  inCover: (unit: Unit) => boolean;
  /** The objectives in which the side has a unit and the enemy has none. */
  heldBy: (side: Side) => Piece[];
}

export function groundOf(battle: Battle): Ground {
  const { table } = battle;
  return {
    sightBlock: (from, to) => sightBlock(table, centreOf(from.at), centreOf(to.at)),
    distance: (from, to) => distance(from.at, to.at),
    nearby: (target) =>
      onTable(battle).filter((unit) => unit.id !== target.id && distance(unit.at, target.at) <= NEARBY_CM + TOLERANCE),
    inCover: (unit) => piecesAt(table, centreOf(unit.at)).some((piece) => piece.cover),
    heldBy: (side) =>
      table.terrain.filter((piece) => {
        const inside = piece.objective
          ? onTable(battle).filter((unit) => covers(piece.outline, centreOf(unit.at)))
          : [];
        return inside.length > 0 && inside.every((unit) => unit.side === side);
      }),
  };
}
