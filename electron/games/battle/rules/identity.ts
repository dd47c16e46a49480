import type { CommandOf } from '#shared/battle/commands';
import { identityFault, asArmy, factionOf, type Identity } from '#shared/battle/factions';
import type { Battle } from '#shared/battle/model';
import { enemyOf, type Side } from '#shared/battle/terms';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import { isSame } from '#shared/same';
import { emit, type Steps } from './steps';
import { armyOf } from './units';

export function checkIdentity(battle: Battle, { side, identity }: Omit<CommandOf<'set-identity'>, 'do'>): Refusal[] {
  const fault = identityFault(side, identity, factionOf(battle, enemyOf(side)));
  return fault ? [invalidInput('bad-choice', fault.title, fault.text)] : [];
}

/** A side becomes its standing army as the first unit of it arrives in sight. */
export function* adoptIdentity(battle: Battle, side: Side, army: Identity | undefined): Steps<Battle> {
  const own = battle.rules.sides[side].identity ?? {};
  const identity = asArmy(own, army);
  const stays =
    armyOf(battle, side).some(({ veteran, hidden }) => veteran && !hidden) ||
    isSame(identity, asArmy(own)) ||
    checkIdentity(battle, { side, identity }).length > 0;
  return stays ? battle : yield* emit({ is: 'identity-set', side, identity });
}
