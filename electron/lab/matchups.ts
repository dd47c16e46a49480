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

/** How many attacks a lone unit makes in its turns, which repeat in pairs: each attack's token takes an action to clear. */
const attacksInTurns = ({ actionsPerTurn }: RuleNumbers) =>
  [Math.ceil(actionsPerTurn / 2), Math.floor(actionsPerTurn / 2)] as const;

type Spread = ReturnType<typeof outcomesOf>;

function afterAttack(before: Spread, strike: Strike, effect: UnitEffect | null): Spread {
  const after = new Map<string, Spread[number]>();
  const rolls = rollsOf(strike.dice);
  for (const { state: from, chance: sofar } of before) {
    for (const { faces, isDouble, chance } of rolls) {
      const hit = { ...from, temporary: from.temporary + damageFrom(strike, faces) };
      for (const { state, chance: share } of outcomesOf(isDouble ? effect : null, hit)) {
        const key = [state.temporary, state.permanent, state.yellow, state.red].join();
        after.set(key, { state, chance: (after.get(key)?.chance ?? 0) + sofar * chance * share });
      }
    }
  }
  return [...after.values()];
}

/**
 * The expected number of turns that destroy a fresh target, which recovers after each. Permanent damage only grows, so
 * each amount's figures follow exactly from those of the amounts above it.
 */
function turnsToDestroy(numbers: RuleNumbers, strike: Strike, effect: UnitEffect | null, recovery: Die): number {
  const faces = facesOf(recovery);
  /** The chance that a turn leaves more damage, and the turns to come in those cases, weighted by their chances. */
  const turnFrom = (permanent: number, attacks: number, toCome: readonly number[]) => {
    let spread: Spread = [{ state: { ...UNHURT, permanent }, chance: 1 }];
    for (let made = 0; made < attacks; made++) spread = afterAttack(spread, strike, effect);
    let [worsens, afterwards] = [0, 0];
    for (const { state, chance } of spread) {
      for (const face of faces) {
        const next = state.permanent + lastingAfter(state.temporary, face);
        if (next === permanent || chance === 0) continue;
        worsens += chance / recovery;
        afterwards += (chance / recovery) * (toCome[next] ?? 0);
      }
    }
    return { worsens, afterwards };
  };
  const [inOdd, inEven] = attacksInTurns(numbers);
  const [fromOdd, fromEven]: [number[], number[]] = [[], []];
  for (let permanent = numbers.destroyedAt - 1; permanent >= 0; permanent--) {
    const [odd, even] = [turnFrom(permanent, inOdd, fromEven), turnFrom(permanent, inEven, fromOdd)];
    const either = odd.worsens + even.worsens - odd.worsens * even.worsens;
    const turns = (1 + odd.afterwards + (1 - odd.worsens) * (1 + even.afterwards)) / either;
    fromOdd[permanent] = turns;
    fromEven[permanent] = 1 + even.afterwards + (1 - even.worsens) * turns;
  }
  return fromOdd[0] ?? Infinity;
}

const canRepair = (effect: UnitEffect, { destroyedAt: permanent }: RuleNumbers): boolean =>
  outcomesOf(effect, { ...UNHURT, permanent }).some(({ state }) => state.permanent < permanent);

function matchupOf(numbers: RuleNumbers, strike: Strike, doubles: Effect | null, recovery: Die): Matchup {
  const effect = onTarget(doubles);
  const turns = turnsToDestroy(numbers, strike, effect && canRepair(effect, numbers) ? null : effect, recovery);
  return {
    dice: formatDicePair(strike.dice),
    damage: oddsOf(numbers, strike, { ...UNHURT, recovery }, null).average,
    turns: Number.isFinite(turns) ? turns : null,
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
