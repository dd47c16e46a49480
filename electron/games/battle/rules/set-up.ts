import type { CommandOf } from '#shared/battle/commands';
import { does, factionOf } from '#shared/battle/factions';
import type { Battle, Profile, Unit } from '#shared/battle/model';
import { readyForceFault, troopNamed } from '#shared/battle/roster-copy';
import { startsUndisclosed, type ReadyUnit } from '#shared/battle/scenario-edits';
import { forEachSide, FRESH, SIDES, type Side } from '#shared/battle/terms';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import { normalPose, type Pose } from '#shared/geometry/points';
import { roll } from '../../../engine/asking';
import { checkPlace, freePlace } from './deployment';
import { openPlace, areaLeadingToEnemy } from '../scenario/access';
import { isFogged } from './fog';
import { checkEnlisting, checkForce } from './forces';
import { battleAsSeenBy, isHidden, publicBattle } from './hidden';
import { unknownUnits } from './refusals';
import { freeNumber } from './reveal';
import { easedGoals } from './short-handed';
import { emit, type Steps } from './steps';
import { checkTerrainLaid } from './terrain';
import { armyOf, findUnit, isInReserve, isOnTable } from './units';

/** A hidden unit takes none of the ids that go with a number. */
function freeId(battle: Battle, side: Side, number: number): string {
  const idFor = (count: number): string => `${side.charAt(0)}${number === 0 ? '-hidden-' : ''}${count}`;
  let count = Math.max(1, number);
  while (findUnit(battle, idFor(count))) count++;
  return idFor(count);
}

/** The last of the places along a zone. Hidden units fill them from there, and so are seldom in the others' way. */
const OUTERMOST_PLACE = 7;

/** Not in a locked room or outside a map's walls, if that can be helped. */
function usualPlace(battle: Battle, unit: Unit): Pose {
  const at = freePlace(battle, unit);
  return (
    (battle.table.walls.length > 0 && openPlace(battle, { ...unit, at }, areaLeadingToEnemy(battle, unit.side))) || at
  );
}

function placeFor(battle: Battle, unit: Unit, at?: Pose): Pose {
  if (battle.tape) return unit.at;
  if (at) return normalPose(at);
  if (isFogged(battle))
    return usualPlace(battleAsSeenBy(battle, unit.side), { ...unit, number: unit.number || OUTERMOST_PLACE });
  // A unit that stepped round a hidden one would show where it stands.
  if (!unit.hidden) return usualPlace(publicBattle(battle), unit);
  const before = armyOf(battle, unit.side).filter(isHidden).length;
  return usualPlace(battle, { ...unit, number: OUTERMOST_PLACE - (before % OUTERMOST_PLACE) });
}

/** A fresh unit with the side's lowest free number, or hidden and with none. With no place given, it takes a free one. */
export function recruit(battle: Battle, side: Side, profile: Profile, at?: Pose, hidden = false): Unit {
  const number = hidden ? 0 : freeNumber(battle, side);
  const marks = { ...(hidden && { hidden }), ...(battle.phase !== 'set-up' && { late: true }) };
  const unit: Unit = { id: freeId(battle, side, number), side, number, profile, at: [0, 0, 0], ...FRESH, ...marks };
  return { ...unit, at: placeFor(battle, unit, at) };
}

/** Limits and zones hold during set-up. Later, adding a unit is the referee's own business. */
export function checkAddUnit(battle: Battle, { side, profile: name, at }: CommandOf<'add-unit'>): Refusal[] {
  const profile = troopNamed(battle, side, name);
  if (!profile) return [invalidInput('bad-choice', 'No such troop', `This battle’s roster has no "${name}".`)];
  if (battle.phase !== 'set-up') return [];
  const misplaced = at && !battle.tape ? checkPlace(battle, recruit(battle, side, profile, at), at) : [];
  return [...checkEnlisting(battle, side, profile), ...misplaced];
}

export function* addUnit(
  battle: Battle,
  { side, profile: name, at, hidden }: Omit<CommandOf<'add-unit'>, 'do'>,
): Steps<Battle> {
  const profile = troopNamed(battle, side, name);
  return profile ? yield* emit({ is: 'unit-added', unit: recruit(battle, side, profile, at, hidden) }) : battle;
}

export function checkTakeReadyForce(battle: Battle, { side }: CommandOf<'take-ready-force'>): Refusal[] {
  const fault = readyForceFault(battle, side);
  return fault === null ? [] : [invalidInput('force-limit', 'No ready-made army', fault, [side])];
}

function readied(battle: Battle, side: Side, profile: Profile, ready: ReadyUnit): Unit {
  const { at, hidden, group, role } = ready;
  // A reserve that the enemy does not expect goes without a number, as a hidden unit does.
  const unit = recruit(battle, side, profile, at, startsUndisclosed(ready));
  if (!hidden) delete unit.hidden;
  return { ...unit, ...(group !== undefined && { status: 'reserve', group }), ...(role && { role }) };
}

export function* takeReadyForce(battle: Battle, { side }: CommandOf<'take-ready-force'>): Steps<Battle> {
  let after = battle;
  for (const unit of armyOf(battle, side)) after = yield* emit({ is: 'unit-removed', unit: unit.id });
  for (const ready of battle.readyForces[side]) {
    const profile = troopNamed(battle, side, ready.profile);
    if (profile) after = yield* emit({ is: 'unit-added', unit: readied(after, side, profile, ready) });
  }
  return after;
}

export function checkDeploy(battle: Battle, { unit: id, at, blind }: CommandOf<'deploy'>): Refusal[] {
  const unit = findUnit(battle, id);
  if (!unit) return unknownUnits(battle, [id]);
  return checkPlace(blind ? battleAsSeenBy(battle, unit.side) : battle, unit, at);
}

export function checkBegin(battle: Battle): Refusal[] {
  const empty = SIDES.filter((side) => !armyOf(battle, side).some((unit) => isOnTable(unit) || isInReserve(unit))).map(
    (side) =>
      invalidInput(
        'force-limit',
        `${does(factionOf(battle, side), 'has')} no units`,
        'A battle needs a unit on each side.',
        [side],
      ),
  );
  return empty.length > 0 ? empty : [...SIDES.flatMap((side) => checkForce(battle, side)), ...checkTerrainLaid(battle)];
}

export function* begin(battle: Battle): Steps<Battle> {
  const goals = easedGoals(battle);
  const starting = forEachSide((side) => armyOf(battle, side).length);
  yield* emit({ is: 'forces-fixed', starting, ...(goals && { goals }) });
  const { firstTurn } = battle.rules;
  return yield* emit(
    firstTurn === 'dice-off'
      ? { is: 'phase-began', phase: 'dice-off' }
      : { is: 'turn-began', side: firstTurn, turn: 1 },
  );
}

/** A d6 each, again on a tie; the higher goes first. */
export function* diceOff(battle: Battle): Steps<Battle> {
  for (let round = 1; ; round++) {
    const detail = round === 1 ? 'A d6 each. The higher goes first.' : 'A tie. Roll again.';
    const [red, blue] = yield* roll('Dice off', detail, [
      { key: `dice-off-${round}-red`, die: 6, label: `${factionOf(battle, 'red').whose} d6` },
      { key: `dice-off-${round}-blue`, die: 6, label: `${factionOf(battle, 'blue').whose} d6` },
    ]);
    yield* emit({ is: 'diced-off', red, blue });
    if (red !== blue) return yield* emit({ is: 'turn-began', side: red > blue ? 'red' : 'blue', turn: 1 });
  }
}
