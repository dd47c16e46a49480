import type { Effect } from '#shared/battle/model';
import { NEARBY_CM } from '#shared/battle/terms';
import { apart } from '../navigation/spot';
import { rollOf, type Rng } from '../rng';
import type { SimUnit } from './sim-unit';
import { moraleFails } from './damage-odds';
import type { SearchState } from './search-state';

export type Mechanical = Exclude<Effect, { kind: 'note' }>;

/** The units that an effect names: all of them suffer it, unless it is one for which a unit is chosen. */
export function namedBy(
  search: SearchState,
  { whom }: Mechanical,
  self: SimUnit | null,
  target: SimUnit | null,
): SimUnit[] {
  const { own, enemy } = search;
  if ('types' in whom) {
    const owner = self ? search.armyOf(self) : search.acting;
    const named =
      whom.who === 'friend' ? owner : whom.who === 'enemy' ? search.other(owner) : whom.who === own.side ? own : enemy;
    return named.units.filter(({ troop }) => whom.types.includes(troop.profile.type));
  }
  if (whom.who === 'nearby') {
    const all = [...own.units, ...enemy.units];
    return all.filter((near) => target && near !== target && apart(near.spot, target.spot) <= NEARBY_CM);
  }
  const unit = whom.who === 'self' ? self : target;
  return unit ? [unit] : [];
}

export function canAffect({ kind }: Mechanical, unit: SimUnit): boolean {
  if (kind === 'repair') return unit.permanent > 0;
  if (kind === 'red token') return !unit.red;
  if (kind === 'yellow token') return !unit.yellow;
  if (kind === 'ready') return !unit.ready;
  return kind !== 'morale' || unit.damage > 0;
}

export function inflict(effect: Mechanical, units: readonly SimUnit[], rng: Rng): void {
  const size = 'amount' in effect ? effect.amount : 0;
  const amount = typeof size === 'number' ? size : rollOf(size.die, rng);
  for (const unit of units) {
    if (effect.kind === 'damage') unit.temporary += amount;
    else if (effect.kind === 'pierce') unit.permanent += amount;
    else if (effect.kind === 'repair') unit.permanent = Math.max(0, unit.permanent - amount);
    else if (effect.kind === 'red token') unit.red = true;
    else if (effect.kind === 'yellow token') unit.yellow = true;
    else if (effect.kind === 'ready') unit.yellow = unit.red = false;
    else if (rng() < moraleFails(unit.damage)) unit.temporary += rollOf(6, rng);
  }
}
