import type { CommandOf } from '#shared/battle/commands';
import type { Battle, Unit } from '#shared/battle/model';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import type { Pose } from '#shared/geometry/points';
import { nearestRoom } from '../../ground/room';
import { unknownUnits } from '../refusals';
import { freeNumber } from '../reveal';
import { emit, type Steps } from '../steps';
import { isInReserve, nameOf, onTable, unitOf } from '../units';

/** A reserve that the enemy did not expect takes its side's lowest free number, unless it arrives hidden. */
export function arriveAt(battle: Battle, { id, side, number, hidden }: Unit, at: Pose): Steps<Battle> {
  return emit({ is: 'arrived', unit: id, at, number: number > 0 || hidden ? number : freeNumber(battle, side) });
}

/** Each goes to its planned place, or the nearest that has room for it. With none, it waits for the next turn. */
export function* arrive(battle: Battle, isCalled: (unit: Unit) => boolean): Steps<Battle> {
  let after = battle;
  for (const unit of battle.units.filter((each) => isInReserve(each) && isCalled(each))) {
    const at = battle.tape ? unit.at : nearestRoom(after.table, onTable(after), unit.profile.base, unit.at);
    if (at) after = yield* arriveAt(after, unit, at);
    else if (!after.overdue?.includes(unit.id)) after = yield* emit({ is: 'arrival-delayed', unit: unit.id });
  }
  return after;
}

export const retryArrivals = (battle: Battle): Steps<Battle> =>
  arrive(battle, ({ id }) => battle.overdue?.includes(id) === true);

export function checkBringOn(battle: Battle, { units }: CommandOf<'bring-on'>): Refusal[] {
  const unknown = unknownUnits(battle, units);
  if (unknown.length > 0) return unknown;
  return units
    .map((id) => unitOf(battle, id))
    .filter((unit) => !isInReserve(unit))
    .map((unit) => invalidInput('bad-choice', 'Not in reserve', `${nameOf(battle, unit)}: not in reserve.`, [unit.id]));
}

export const bringOn = (battle: Battle, { units }: CommandOf<'bring-on'>): Steps<Battle> =>
  arrive(battle, ({ id }) => units.includes(id));
