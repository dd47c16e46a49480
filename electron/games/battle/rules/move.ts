import type { Move } from '#shared/battle/commands';
import { factionOf } from '#shared/battle/factions';
import type { Battle, Unit } from '#shared/battle/model';
import { crippledMove } from '#shared/battle/rule-numbers';
import { damageOf, enemyOf, type Edge } from '#shared/battle/terms';
import { kindOf } from '#shared/battle/terrain/features';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import { footprint, sweep, travel, type Shape } from '#shared/geometry/bases';
import { boxAround, centreOf, consecutive, normalPose, TOLERANCE, type Pose } from '#shared/geometry/points';
import { crossings } from '#shared/geometry/polygons';
import { shownLength } from '#shared/shown-lengths';
import { ambushOn, type Ambush } from './ambush';
import { impassableUnder, meetsImpassable, unitsUnder } from '../ground/collisions';
import { depthFrom, edgesUnder } from '../ground/edges';
import { groundOf } from '../ground/ground';
import { piecesNear } from '../ground/pieces';
import { isFogged, isUnseen } from './fog';
import { hasHidden } from './hidden';
import { absentUnits, broken, distinct, notYours, tokenOn } from './refusals';
import { reveal } from './reveal';
import { emit, type Steps } from './steps';
import { isCrippled, nameOf, onTable, unitOf } from './units';

export const allowanceOf = (battle: Battle, unit: Unit): number =>
  isCrippled(battle, unit) ? crippledMove(unit.profile.move) : unit.profile.move;

export const lengthOf = (unit: Unit, path: readonly Pose[]): number => travel(unit.profile.base, [unit.at, ...path]);

/** Whether the whole base is on or past an edge by which its side may leave. */
export const hasLeft = (battle: Battle, unit: Unit, pose: Pose): boolean =>
  battle.rules.sides[unit.side].exits.some(
    (edge) => depthFrom(battle.table, edge, unit.profile.base, pose).far <= TOLERANCE,
  );

export const edgesOverhung = (battle: Battle, unit: Unit, pose: Pose): Edge[] =>
  edgesUnder(battle.table, unit.profile.base, pose);

/** Whether part of the base is past an edge by which its side may not leave. */
export const overhangsClosedEdge = (battle: Battle, unit: Unit, pose: Pose): boolean =>
  edgesOverhung(battle, unit, pose).some((edge) => !battle.rules.sides[unit.side].exits.includes(edge));

const isInRange = (battle: Battle, unit: Unit, path: readonly Pose[]): boolean =>
  lengthOf(unit, path) <= allowanceOf(battle, unit) + TOLERANCE;

function tooFar(battle: Battle, unit: Unit, path: readonly Pose[]): Refusal[] {
  if (isInRange(battle, unit, path)) return [];
  const length = lengthOf(unit, path);
  const allowance = allowanceOf(battle, unit);
  const decimals = length - allowance < 0.1 ? 3 : 1;
  const slowed = isCrippled(battle, unit) ? ` (half speed: ${damageOf(unit)} damage)` : '';
  const turned = 'width' in unit.profile.base && path.some((pose) => normalPose(pose)[2] !== unit.at[2]);
  const text = `${nameOf(battle, unit)} can move ${shownLength(allowance, 2)}${slowed}. This path is ${shownLength(length, decimals)}${turned ? ', at the corner that goes furthest' : ''}.`;
  return [
    broken('too-far', 'printed', { title: `${shownLength(length - allowance, decimals)} too far`, text, who: [unit] }),
  ];
}

/** Only these can have a move refused. An unseen enemy stops the move when it is made. */
export const knownEnemiesOf = (battle: Battle, unit: Unit): Unit[] =>
  onTable(battle, enemyOf(unit.side)).filter((enemy) => !isUnseen(battle, enemy));

const enemiesUnder = (battle: Battle, unit: Unit, swept: Shape): Unit[] =>
  unitsUnder(knownEnemiesOf(battle, unit), swept);

/** Whether `collisions` would find any, without the cost of naming them. */
const collides = (battle: Battle, unit: Unit, path: readonly Pose[]): boolean =>
  consecutive([unit.at, ...path]).some(([from, to]) => {
    const swept = sweep(unit.profile.base, from, to);
    return meetsImpassable(battle.table, swept) || enemiesUnder(battle, unit, swept).length > 0;
  });

function collisions(battle: Battle, unit: Unit, path: readonly Pose[]): Refusal[] {
  return consecutive([unit.at, ...path]).flatMap(([from, to]) => {
    const swept = sweep(unit.profile.base, from, to);
    return [
      ...impassableUnder(battle.table, swept, centreOf(from)).map((feature) =>
        broken('impassable', 'printed', {
          title: `Can’t cross the ${kindOf(feature)}`,
          text: `The ${kindOf(feature)} is impassable. A base may touch it, but no part may pass over it.`,
          who: [unit],
          piece: feature.id,
        }),
      ),
      ...enemiesUnder(battle, unit, swept).map((enemy) =>
        broken('blocked-by-unit', 'ruling', {
          title: 'An enemy is in the way',
          text: `A base may touch an enemy’s but not pass over it, and this path runs over ${nameOf(battle, enemy)}.`,
          who: [unit, enemy],
        }),
      ),
    ];
  });
}

function roughGoing(battle: Battle, unit: Unit, path: readonly Pose[]): Refusal[] {
  const centres = [unit.at, ...path].map(centreOf);
  return piecesNear(battle.table, boxAround(centres)).flatMap(({ id, kind, going, outline }) => {
    const at = going === 'rough' ? crossings(outline, centres)[1] : undefined;
    if (!at) return [];
    const text = `The ${kind} is rough. A unit can’t both enter and leave it in one move.`;
    return [
      broken('rough', 'printed', { title: `Can’t cross the ${kind} in one move`, text, who: [unit], piece: id, at }),
    ];
  });
}

function offTable(battle: Battle, unit: Unit, path: readonly Pose[]): Refusal[] {
  const { exits } = battle.rules.sides[unit.side];
  const refuse = (title: string, text: string): Refusal[] => [
    broken('off-table', 'ruling', { title, text, who: [unit] }),
  ];
  const edge = path.flatMap((pose) => edgesOverhung(battle, unit, pose)).find((over) => !exits.includes(over));
  if (edge) {
    const text = `The whole base must stay on the table: ${factionOf(battle, unit.side).name} may not leave by the ${edge} edge.`;
    return refuse('Off the table', text);
  }
  if (!path.slice(0, -1).some((pose) => hasLeft(battle, unit, pose))) return [];
  return refuse('Already off the table', 'A unit’s move ends where it leaves the table.');
}

/** Whether neither terrain nor an enemy forbids the path. */
export const isUnblocked = (battle: Battle, unit: Unit, path: readonly Pose[]): boolean =>
  !collides(battle, unit, path) && roughGoing(battle, unit, path).length === 0;

/** Whether the path is legal but for where it ends. Unlike a bad place to stop, going further cannot put this right. */
export const isWayClear = (battle: Battle, unit: Unit, path: readonly Pose[]): boolean =>
  isInRange(battle, unit, path) && isUnblocked(battle, unit, path) && offTable(battle, unit, path).length === 0;

export function faultsAtTheEnd(battle: Battle, unit: Unit, end: Pose): Refusal[] {
  if (hasLeft(battle, unit, end)) return [];
  const friends = onTable(battle, unit.side).filter(({ id }) => id !== unit.id);
  return [
    ...unitsUnder(friends, footprint(unit.profile.base, end, TOLERANCE)).map((friend) =>
      broken('blocked-by-unit', 'ruling', {
        title: 'A friend is standing there',
        text: `A unit may pass over a friend but not stop on one, and this move ends on ${nameOf(battle, friend)}.`,
        who: [unit, friend],
      }),
    ),
    ...edgesOverhung(battle, unit, end).map((edge) =>
      broken('off-table', 'ruling', {
        title: 'Part-way off the table',
        text: `A move ends with the whole base on the table, or the whole base past the ${edge} edge.`,
        who: [unit],
      }),
    ),
  ];
}

export function checkMove(battle: Battle, { unit: id, path }: Move): Refusal[] {
  const end = path.at(-1);
  if (!end) return [invalidInput('bad-choice', 'No path', 'A move needs at least one place to go to.')];
  const absent = absentUnits(battle, [id]);
  if (absent.length > 0) return absent;
  const unit = unitOf(battle, id);
  return distinct([
    ...notYours(battle, unit),
    ...tokenOn(battle, unit, 'move'),
    ...collisions(battle, unit, path),
    ...roughGoing(battle, unit, path),
    ...offTable(battle, unit, path),
    ...tooFar(battle, unit, path),
    ...faultsAtTheEnd(battle, unit, end),
  ]);
}

export const ambushFor = (battle: Battle, unit: Unit, path: readonly Pose[]): Ambush | null =>
  hasHidden(battle) || isFogged(battle)
    ? ambushOn(battle, unit, path, (at) => faultsAtTheEnd(battle, unit, at).length === 0)
    : null;

export function* move(battle: Battle, command: Move): Steps {
  const unit = unitOf(battle, command.unit);
  const wanted = command.path.map(normalPose);
  const ambush = ambushFor(battle, unit, wanted);
  const path = ambush?.path ?? wanted;
  yield* emit({ is: 'moved', unit: unit.id, path, length: lengthOf(unit, path) });
  let after = yield* emit({ is: 'tokens-placed', token: 'yellow', units: [unit.id] });
  const leaves = hasLeft(battle, unit, path.at(-1) ?? unit.at);
  if (ambush) after = yield* reveal(after, ambush.by, 'blocked');
  if (unit.hidden && (leaves || groundOf(battle).meetsObjective([unit.at, ...path]))) {
    yield* reveal(after, [unit], leaves ? 'left' : 'objective');
  }
  if (leaves) yield* emit({ is: 'exited', unit: unit.id });
}
