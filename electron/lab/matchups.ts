import type { Effect, Profile } from '#shared/battle/model';
import { DESTROYED_AT, SUPPORT_BONUS } from '#shared/battle/terms';
import { facesOf, formatDicePair, type Die } from '#shared/dice';
import type { Matchup } from '#shared/lab/views';
import { damageFrom, type Strike } from '../games/battle/rules/attack';
import { afterDoubles, oddsOf, pairsOf } from '../games/battle/rules/odds';

/**
 * The expected number of attacks that destroy a fresh target, which recovers after each. Permanent damage only
 * grows, so each amount's figure follows exactly from those of the amounts above it.
 */
function attacksToDestroy(strike: Strike, doubles: Effect | null, recovery: Die): number {
  const rolls = pairsOf(...strike.dice.dice);
  const hits = new Map<string, { damage: number; effect: Effect | null; chance: number }>();
  for (const faces of rolls) {
    const [damage, effect] = [damageFrom(strike, faces), faces[0] === faces[1] ? doubles : null];
    const key = `${damage} ${effect?.kind ?? ''}`;
    hits.set(key, { damage, effect, chance: (hits.get(key)?.chance ?? 0) + 1 / rolls.length });
  }
  const faces = facesOf(recovery);
  const attacks = new Array<number>(DESTROYED_AT).fill(0);
  for (let permanent = DESTROYED_AT - 1; permanent >= 0; permanent--) {
    let [worsens, afterwards] = [0, 0];
    for (const { damage, effect, chance } of hits.values()) {
      for (const [hurt, share] of afterDoubles({ temporary: damage, permanent }, effect)) {
        for (const face of faces) {
          const next = hurt.permanent + Math.max(0, hurt.temporary - face);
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

function matchupOf(strike: Strike, doubles: Effect | null, recovery: Die): Matchup {
  const attacks = attacksToDestroy(strike, doubles?.kind === 'repair' ? null : doubles, recovery);
  return {
    dice: formatDicePair(strike.dice),
    damage: oddsOf(strike, { temporary: 0, permanent: 0, recovery }, null).average,
    // Between two attacks, a turn goes on clearing the yellow token.
    turns: Number.isFinite(attacks) ? 2 * attacks - 1 : null,
  };
}

export function matchupsOf(attackers: Profile[], targets: Profile[], support: number): Matchup[][] {
  const known = new Map<string, Matchup>();
  return attackers.map(({ attack, doubles }) =>
    targets.map(({ type, recovery }) => {
      const key = JSON.stringify([attack[type], doubles, recovery]);
      const strike = { dice: attack[type], bonus: SUPPORT_BONUS * support, cover: 0 };
      const matchup = known.get(key) ?? matchupOf(strike, doubles, recovery);
      known.set(key, matchup);
      return matchup;
    }),
  );
}
