// Set-up with a standing army's units. A command holds copies of them, so a battle never reads the campaign.
import { carriable } from '#shared/armies/terms';
import type { CommandOf } from '#shared/battle/commands';
import { factionOf } from '#shared/battle/factions';
import type { Battle, Mustered, Unit } from '#shared/battle/model';
import type { Side } from '#shared/battle/terms';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import type { Pose } from '#shared/geometry/points';
import { checkPlace } from './deployment';
import { checkEnlisting } from './forces';
import { adoptIdentity } from './identity';
import { recruit } from './set-up';
import { emit, type Steps } from './steps';
import { armyOf } from './units';

export const fieldedAs = (battle: Battle, { veteran }: Mustered): Unit | undefined =>
  battle.units.find((unit) => unit.veteran?.id === veteran.id);

/** Under a house rule that destroys sooner, it brings only the damage that it can survive. */
function enlist(battle: Battle, side: Side, { veteran, profile }: Mustered, at?: Pose, hidden?: boolean): Unit {
  const brought = carriable(veteran.brought, battle.options);
  return { ...recruit(battle, side, profile, at, hidden), veteran: { ...veteran, brought }, permanent: brought };
}

export function checkFieldUnit(battle: Battle, command: Omit<CommandOf<'field-unit'>, 'do'>): Refusal[] {
  const { side, veteran, profile, at } = command;
  const twin = fieldedAs(battle, command);
  if (twin)
    return [invalidInput('repeated-unit', 'On the table', `${veteran.name}: already in this battle.`, [twin.id])];
  if (battle.phase !== 'set-up') return [];
  const misplaced = at && !battle.tape ? checkPlace(battle, enlist(battle, side, command, at), at) : [];
  return [...checkEnlisting(battle, side, profile), ...misplaced];
}

export function* fieldUnit(battle: Battle, command: Omit<CommandOf<'field-unit'>, 'do'>): Steps<Battle> {
  // A new name would tell the players that somebody has arrived.
  if (battle.phase === 'set-up' && !command.hidden) yield* adoptIdentity(battle, command.side, command.identity);
  return yield* emit({ is: 'unit-added', unit: enlist(battle, command.side, command, command.at, command.hidden) });
}

export function checkFieldArmy(battle: Battle, { side, army }: CommandOf<'field-army'>): Refusal[] {
  const cleared = { ...battle, units: battle.units.filter((unit) => unit.side !== side) };
  if (army.some((unit) => checkFieldUnit(cleared, { side, ...unit }).length === 0)) return [];
  const text = `${factionOf(battle, side).whose} standing army has no unit that can fight in this battle.`;
  return [invalidInput('force-limit', 'Nobody to field', text)];
}

/** Replaces the side's force with as many as the limits allow. Those already picked come first, and keep their places. */
export function* fieldArmy(battle: Battle, { side, army, identity }: CommandOf<'field-army'>): Steps<Battle> {
  let after = yield* adoptIdentity(battle, side, identity);
  for (const unit of armyOf(battle, side)) after = yield* emit({ is: 'unit-removed', unit: unit.id });
  const picked = army.filter((unit) => fieldedAs(battle, unit));
  for (const unit of new Set([...picked, ...army])) {
    if (checkFieldUnit(after, { side, ...unit }).length > 0) continue;
    const { at, hidden } = fieldedAs(battle, unit) ?? {};
    after = yield* fieldUnit(after, { side, ...unit, at, hidden });
  }
  return after;
}
