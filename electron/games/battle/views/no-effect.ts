// Why an effect that the table was expecting did nothing.
import { effectRule } from '#shared/battle/effect-table';
import { describeWhom } from '#shared/battle/effects';
import type { BattleEvent } from '#shared/battle/events';
import { factionsOf } from '#shared/battle/factions';
import type { Battle, Effect } from '#shared/battle/model';
import { findUnit, isCrippled } from '../rules/units';

/** What an effect could not find, to follow "needs": "an enemy unit with damage". */
export function lackOf(battle: Battle, effect: Effect): string {
  if (effect.kind === 'note') return 'nothing';
  const { whom } = effect;
  const wanting = effectRule(effect).needs?.words;
  const unit =
    'types' in whom
      ? describeWhom(whom.who === 'every' ? { who: whom.side, types: whom.types } : whom, factionsOf(battle))
      : whom.who === 'all in'
        ? `a unit in ${whom.area}`
        : { self: 'its own unit', target: 'a target', nearby: 'a unit near the target', entering: 'a unit' }[whom.who];
  return wanting ? `${unit} with ${wanting}` : unit;
}

/** For a finished attack whose doubles set off nothing, although the attacker has an effect for them. */
export function whyNoDoubles(battle: Battle, events: readonly BattleEvent[]): string | null {
  const hit = events.find((event) => event.is === 'attacked');
  if (!hit || hit.faces[0] !== hit.faces[1] || events.some(({ is }) => is === 'effect-began')) return null;
  const attacker = findUnit(battle, hit.primary);
  const effect = attacker?.profile.doubles;
  if (!effect) return null;
  return isCrippled(battle, attacker)
    ? 'A crippled unit’s doubles do nothing.'
    : `The doubles need ${lackOf(battle, effect)}.`;
}
