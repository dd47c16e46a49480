import type { Effect, Profile, UnitEffect } from '#shared/battle/model';
import {
  bonusFor,
  damageFrom,
  lastingAfter,
  PRINTED,
  type RuleNumbers,
  type Strike,
} from '#shared/battle/rule-numbers';
import { UNHURT } from '#shared/battle/terms';
import { facesOf, formatDicePair, type Die } from '#shared/dice';
import type { Matchup } from '#shared/lab/views';
import { outcomesOf } from '../games/battle/rules/effect-outcomes';
import { oddsOf, onTarget, rollsOf } from '../games/battle/rules/odds';

/**
 * The expected number of attacks that destroy a fresh target, which recovers after each. Permanent damage only
 * grows, so each amount's figure follows exactly from those of the amounts above it.
 */
function attacksToDestroy(numbers: RuleNumbers, strike: Strike, effect: UnitEffect | null, recovery: Die): number {
  const rolls = rollsOf(strike.dice);
  const faces = facesOf(recovery);
  const attacks = new Array<number>(numbers.destroyedAt).fill(0);
  for (let permanent = numbers.destroyedAt - 1; permanent >= 0; permanent--) {
    let [worsens, afterwards] = [0, 0];
    for (const { faces: rolled, isDouble, chance } of rolls) {
      const hit = { ...UNHURT, temporary: damageFrom(strike, rolled), permanent };
      for (const { state, chance: share } of outcomesOf(isDouble ? effect : null, hit)) {
        for (const face of faces) {
          const next = state.permanent + lastingAfter(state.temporary, face);
          const likelihood = (chance * share) / recovery;
          if (next === permanent || likelihood === 0) continue;
          worsens += likelihood;
          afterwards += likelihood * (attacks[next] ?? 0);
        }
      }
    }
    attacks[permanent] = (1 + afterwards) / worsens;
  }
  return attacks[0] ?? Infinity;
}

const canMend = (effect: UnitEffect, { destroyedAt: permanent }: RuleNumbers): boolean =>
  outcomesOf(effect, { ...UNHURT, permanent }).some(({ state }) => state.permanent < permanent);

function matchupOf(numbers: RuleNumbers, strike: Strike, doubles: Effect | null, recovery: Die): Matchup {
  const effect = onTarget(doubles);
  const attacks = attacksToDestroy(numbers, strike, effect && canMend(effect, numbers) ? null : effect, recovery);
  return {
    dice: formatDicePair(strike.dice),
    damage: oddsOf(numbers, strike, { ...UNHURT, recovery }, null).average,
    // Between two attacks, a turn goes on clearing the yellow token.
    turns: Number.isFinite(attacks) ? 2 * attacks - 1 : null,
  };
}

export function matchupsOf(attackers: Profile[], targets: Profile[], support: number, numbers = PRINTED): Matchup[][] {
  const known = new Map<string, Matchup>();
  return attackers.map(({ attack, doubles }) =>
    targets.map(({ type, recovery }) => {
      const key = JSON.stringify([attack[type], doubles, recovery]);
      const strike = { dice: attack[type], bonus: bonusFor(numbers, support), cover: 0 };
      const matchup = known.get(key) ?? matchupOf(numbers, strike, doubles, recovery);
      known.set(key, matchup);
      return matchup;
    }),
  );
}
