import type { Battle, Piece, Unit } from '#shared/battle/model';
import { NEARBY_CM, type Side } from '#shared/battle/terms';
import { centreOf, distance, TOLERANCE, type Pose } from '#shared/geometry/points';
import { covers, crossings } from '#shared/geometry/polygons';
import type { Steps } from '../steps';
import { onTable } from '../units';
import { piecesAt } from './obstacles';
import { sightBlock, type Block } from './sight';
import { tapeGround } from './tape-ground';

/** All that attacks, effects and victory need to know of where units stand. They read no position themselves. */
export interface Ground {
  sightBlock: (from: Unit, to: Unit) => Block | null;
  distance: (from: Unit, to: Unit) => number;
  /** Those that may be near the target. Where that is not certain, `settleNearby` asks which of them are. */
  nearby: (target: Unit) => Unit[];
  settleNearby?: (target: Unit, candidates: readonly Unit[]) => Steps<Unit[]>;
  /** Whether a unit's centre is in an objective at any point of a path. */
  meetsObjective: (path: readonly Pose[]) => boolean;
  inCover: (unit: Unit) => boolean;
  /** The objectives in which the side has a unit and the enemy has none. */
  heldBy: (side: Side) => Piece[];
}

export function groundOf(battle: Battle): Ground {
  if (battle.tape) return tapeGround(battle);
  const { table } = battle;
  return {
    sightBlock: (from, to) => sightBlock(table, centreOf(from.at), centreOf(to.at)),
    distance: (from, to) => distance(from.at, to.at),
    nearby: (target) =>
      onTable(battle).filter((unit) => unit.id !== target.id && distance(unit.at, target.at) <= NEARBY_CM + TOLERANCE),
    inCover: (unit) => piecesAt(table, centreOf(unit.at)).some((piece) => piece.cover),
    meetsObjective: (path) =>
      table.terrain.some(
        ({ objective, outline }) =>
          objective &&
          (path.some((at) => covers(outline, centreOf(at))) || crossings(outline, path.map(centreOf)).length > 0),
      ),
    heldBy: (side) =>
      table.terrain.filter((piece) => {
        const inside = piece.objective
          ? onTable(battle).filter((unit) => covers(piece.outline, centreOf(unit.at)))
          : [];
        return inside.length > 0 && inside.every((unit) => unit.side === side);
      }),
  };
}
