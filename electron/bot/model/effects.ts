import type { Effect } from '#shared/battle/model';
import { NEARBY_CM } from '#shared/battle/terms';
import { apart } from '../navigation/spot';
import { rollOf, type Rng } from '../rng';
import type { Fighter } from './fighter';
import { moraleFails } from './harm';
import type { SearchState } from './search-state';

export type Mechanical = Exclude<Effect, { kind: 'note' }>;

/** The units that an effect names: all of them suffer it, unless it is one for which a unit is chosen. */
export function namedBy(
  search: SearchState,
  { whom }: Mechanical,
  self: Fighter | null,
  target: Fighter | null,
): Fighter[] {
  const { own, enemy } = search;
  if ('types' in whom) {
    const owner = self ? search.armyOf(self) : search.acting;
    const named =
      whom.who === 'friend' ? owner : whom.who === 'enemy' ? search.other(owner) : whom.who === own.side ? own : enemy;
    return named.fighters.filter(({ troop }) => whom.types.includes(troop.profile.type));
  }
  if (whom.who === 'nearby') {
    const all = [...own.fighters, ...enemy.fighters];
    return all.filter((near) => target && near !== target && apart(near.spot, target.spot) <= NEARBY_CM);
  }
  const fighter = whom.who === 'self' ? self : target;
  return fighter ? [fighter] : [];
}

export function canAffect({ kind }: Mechanical, fighter: Fighter): boolean {
  if (kind === 'repair') return fighter.permanent > 0;
  if (kind === 'red token') return !fighter.red;
  if (kind === 'yellow token') return !fighter.yellow;
  if (kind === 'ready') return !fighter.ready;
  return kind !== 'morale' || fighter.damage > 0;
}

export function inflict(effect: Mechanical, fighters: readonly Fighter[], rng: Rng): void {
  const size = 'amount' in effect ? effect.amount : 0;
  const amount = typeof size === 'number' ? size : rollOf(size.die, rng);
  for (const fighter of fighters) {
    if (effect.kind === 'damage') fighter.temporary += amount;
    else if (effect.kind === 'pierce') fighter.permanent += amount;
    else if (effect.kind === 'repair') fighter.permanent = Math.max(0, fighter.permanent - amount);
    else if (effect.kind === 'red token') fighter.red = true;
    else if (effect.kind === 'yellow token') fighter.yellow = true;
    else if (effect.kind === 'ready') fighter.yellow = fighter.red = false;
    else if (rng() < moraleFails(fighter.damage)) fighter.temporary += rollOf(6, rng);
  }
}
