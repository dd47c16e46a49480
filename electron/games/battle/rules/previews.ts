import type { Dragged, Move } from '#shared/battle/commands';
import type { Battle, Unit } from '#shared/battle/model';
import { endOf } from '#shared/battle/move-shown';
import { enemyOf } from '#shared/battle/terms';
import { kindOf } from '#shared/battle/terrain/features';
import type { MovePreview, SightLine } from '#shared/battle/views';
import { centreOf, consecutive, type Point, type Pose } from '#shared/geometry/points';
import { capitalise } from '#shared/words';
import { carriedOff, verdictOn } from './alternatives';
import { seenFrom, sightBlock } from '../ground/sight';
import { ambushFor, hasLeft, lengthOf } from './move';
import { keptAnswers } from '../routes/kept';
import { routeThrough } from '../routes/route';
import { battleRules } from './rules';
import { findUnit, idsOf, onTable } from './units';

export function sightLine(battle: Battle, from: Point, to: Point): SightLine {
  const block = sightBlock(battle.table, from, to);
  return { from, to, blocked: block && { at: block.at, name: capitalise(kindOf(block.by)), piece: block.by.id } };
}

/** The enemies that see a unit when it stands at a pose, and so that it sees. */
const enemiesSeeing = (battle: Battle, unit: Unit, at: Pose): string[] =>
  idsOf(seenFrom(battle.table, centreOf(at), onTable(battle, enemyOf(unit.side))));

/** A drag that reaches an exit edge snaps to just off the table, provided that the unit can get that far. */
function snapped(battle: Battle, unit: Unit, move: Move): Move {
  const path = carriedOff(battle, unit, move.path);
  if (!path) return move;
  const off = { ...move, path };
  const stopped = battleRules.check(battle, off).some(({ code }) => code === 'too-far');
  return stopped && !hasLeft(battle, unit, move.path.at(-1) ?? unit.at) ? move : off;
}

function tryOut(battle: Battle, dragged: Dragged): MovePreview {
  const unit = findUnit(battle, dragged.unit);
  const route = unit && dragged.do === 'move' ? routeThrough(battle, unit, dragged.path) : null;
  const command = unit && route ? snapped(battle, unit, { do: 'move', unit: unit.id, path: route.path }) : dragged;
  const verdict = verdictOn(battle, command);
  const end = (verdict.alternative && endOf(verdict.alternative.command)) ?? endOf(command);
  if (!unit || !end) return { ...verdict, command, legs: [], lengths: [], seenBy: [], exits: false };
  const path = command.do === 'move' ? command.path : [];
  const stops = route?.stops ?? [];
  const exits = command.do === 'move' && hasLeft(battle, unit, end);
  const ambush = verdict.refusals.length === 0 && ambushFor(battle, unit, path);
  return {
    ...verdict,
    command,
    legs: consecutive([0, ...stops]).map(([from, to]) => [unit.at, ...path].slice(from, to + 1).map(centreOf)),
    lengths: stops.map((stop) => lengthOf(unit, path.slice(0, stop))),
    seenBy: exits ? [] : enemiesSeeing(battle, unit, end),
    exits,
    ...(ambush && { ambush: { at: ambush.path.at(-1) ?? unit.at, by: idsOf(ambush.by) } }),
  };
}

/** The TV asks about a position a few frames after the console. */
const keptPreview = keptAnswers<MovePreview>(8);

/** The move that dropping a dragged unit would make, routed round obstacles and put through the command's own check. */
export const previewMove = (battle: Battle, dragged: Dragged): MovePreview =>
  keptPreview(battle, dragged, () => tryOut(battle, dragged));
