import { outlinesOf } from '#shared/battle/areas';
import { effectRule, failsMorale, MORALE_DIE } from '#shared/battle/effect-table';
import type { UnitEffect } from '#shared/battle/model';
import { isNearby } from '#shared/battle/rule-numbers';
import { covers } from '#shared/geometry/polygons';
import { amountOf, canAffect, changed, sideNamed } from '../../games/battle/rules/effect-outcomes';
import { apart } from '../navigation/spot';
import type { SearchState } from './search-state';
import type { SimUnit } from './sim-unit';
import type { TurnDice } from './turn-dice';

function namedBy(search: SearchState, { whom }: UnitEffect, self: SimUnit | null, target: SimUnit | null): SimUnit[] {
  const { own, enemy, numbers } = search;
  if ('types' in whom) {
    const owner = self ? search.armyOf(self) : search.acting;
    const { units } = (whom.who === 'every' ? whom.side : sideNamed(whom, owner.side)) === own.side ? own : enemy;
    return units.filter(({ profile }) => whom.types.includes(profile.type));
  }
  switch (whom.who) {
    case 'self':
      return self ? [self] : [];
    case 'target':
      return target ? [target] : [];
    case 'entering':
      return [];
    case 'all in': {
      const outlines = outlinesOf(search.battle, whom.area);
      return [...own.units, ...enemy.units].filter(({ spot }) =>
        outlines.some((each) => covers(each, [spot.x, spot.y])),
      );
    }
    case 'nearby':
      return [...own.units, ...enemy.units].filter(
        (near) => target && near !== target && isNearby(numbers, apart(near.spot, target.spot)),
      );
  }
}

/** The units that an effect can reach: all of them suffer it, unless it is one for which a unit is chosen. */
export const withinReach = (
  search: SearchState,
  effect: UnitEffect,
  self: SimUnit | null,
  target: SimUnit | null,
): SimUnit[] => namedBy(search, effect, self, target).filter((unit) => canAffect(effect, unit));

export function inflict(effect: UnitEffect, reached: readonly SimUnit[], dice: TurnDice): void {
  const { ifMoraleFails, change } = effectRule(effect);
  let units = reached;
  if (ifMoraleFails && units.length > 0) {
    const total = dice.roll(MORALE_DIE) + dice.roll(MORALE_DIE);
    units = units.filter((unit) => failsMorale(total, unit));
  }
  if (units.length === 0) return;
  const amount = amountOf(effect);
  const n = typeof amount === 'number' ? amount : dice.roll(amount.die);
  for (const unit of units) unit.become(changed(unit, change(n, unit)));
}
