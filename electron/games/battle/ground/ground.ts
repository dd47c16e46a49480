import { outlinesOf } from '#shared/battle/areas';
import type { Battle, Piece, Unit } from '#shared/battle/model';
import { isNearby, numbersOf } from '#shared/battle/rule-numbers';
import type { Side } from '#shared/battle/terms';
import { centreOf, distance, type Pose } from '#shared/geometry/points';
import { covers, crossings, enters } from '#shared/geometry/polygons';
import type { Steps } from '../rules/steps';
import { isOnTable, onTable } from '../rules/units';
import { objectivesOn, piecesAt } from './pieces';
import { sightBlock, type Block } from './sight';
import { tapeGround } from './tape-ground';

/** All that attacks, effects and victory need to know of where units stand. They read no position themselves. */
export interface Ground {
  sightBlock: (from: Unit, to: Unit) => Block | null;
  distance: (from: Unit, to: Unit) => number;
  /** Those that may be near the target. Where that is not certain, `settleNearby` asks which of them are. */
  nearby: (target: Unit) => Unit[];
  settleNearby?: (target: Unit, candidates: readonly Unit[]) => Steps<Unit[]>;
  /** Those that may be in a named area. Where that is not certain, `settleInside` asks which of them are. */
  inside: (area: string) => Unit[];
  settleInside?: (area: string, candidates: readonly Unit[]) => Steps<Unit[]>;
  /** Whether a centre that follows a path may have begun outside a named area and touched it. */
  enters: (area: string, path: readonly Pose[]) => boolean;
  /** Whether a unit's centre is in an objective at any point of a path. */
  meetsObjective: (path: readonly Pose[]) => boolean;
  inCover: (unit: Unit) => boolean;
  /** The objectives in which the side has a unit and the enemy has none. */
  heldBy: (side: Side) => Piece[];
}

/** A hidden unit can stand in an objective only during set-up, when the score must not say that it does. */
function heldBy({ table, units }: Battle, side: Side): Piece[] {
  const held: Piece[] = [];
  for (const { piece, holds } of objectivesOn(table)) {
    const hasUnit = (friendly: boolean): boolean =>
      units.some((unit) => (unit.side === side) === friendly && isOnTable(unit) && !unit.hidden && holds(unit.at));
    if (hasUnit(true) && !hasUnit(false)) held.push(piece);
  }
  return held;
}

export function groundOf(battle: Battle): Ground {
  if (battle.tape) return tapeGround(battle);
  const { table } = battle;
  return {
    sightBlock: (from, to) => sightBlock(table, centreOf(from.at), centreOf(to.at)),
    distance: (from, to) => distance(from.at, to.at),
    nearby: (target) =>
      onTable(battle).filter(
        (unit) => unit.id !== target.id && isNearby(numbersOf(battle), distance(unit.at, target.at)),
      ),
    inside(area) {
      const outlines = outlinesOf(battle, area);
      return onTable(battle).filter(({ at }) => outlines.some((outline) => covers(outline, centreOf(at))));
    },
    enters: (area, path) => enters(outlinesOf(battle, area), path.map(centreOf)),
    inCover: (unit) => piecesAt(table, centreOf(unit.at)).some((piece) => piece.cover),
    meetsObjective: (path) =>
      table.terrain.some(
        ({ objective, outline }) =>
          objective &&
          (path.some((at) => covers(outline, centreOf(at))) || crossings(outline, path.map(centreOf)).length > 0),
      ),
    heldBy: (side) => heldBy(battle, side),
  };
}
