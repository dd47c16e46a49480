import type { Attack } from '#shared/battle/commands';
import type { Battle, Effect, Unit } from '#shared/battle/model';
import { CRIPPLED_AT, damageOf, DESTROYED_AT } from '#shared/battle/terms';
import type { AttackOdds } from '#shared/battle/views';
import { facesOf, type Die } from '#shared/dice';
import { damageFrom, strikeOf, type Strike } from './attack';
import { MORALE_DIE } from './effects';
import { isCrippled, unitOf } from './units';

type Hurt = Pick<Unit, 'temporary' | 'permanent'>;
type Chances = [hurt: Hurt, chance: number][];

export const pairsOf = (first: Die, second: Die): [number, number][] =>
  facesOf(first).flatMap((a) => facesOf(second).map((b): [number, number] => [a, b]));

/** Each state in which a doubles effect can leave the target. */
export function afterDoubles({ temporary, permanent }: Hurt, effect: Effect | null): Chances {
  const unchanged = { temporary, permanent };
  if (!effect || effect.kind === 'note' || effect.whom.who !== 'target') return [[unchanged, 1]];
  if (effect.kind === 'morale') {
    const tests = pairsOf(MORALE_DIE, MORALE_DIE);
    const fails = tests.filter(([a, b]) => a + b < damageOf(unchanged)).length / tests.length;
    const shaken: Chances = facesOf(MORALE_DIE).map((face) => [
      { temporary: temporary + face, permanent },
      fails / MORALE_DIE,
    ]);
    return [[unchanged, 1 - fails], ...shaken];
  }
  if (!('amount' in effect)) return [[unchanged, 1]];
  const amounts = typeof effect.amount === 'number' ? [effect.amount] : facesOf(effect.amount.die);
  return amounts.map((amount) => {
    const hurt = {
      damage: { temporary: temporary + amount, permanent },
      pierce: { temporary, permanent: permanent + amount },
      repair: { temporary, permanent: Math.max(0, permanent - amount) },
    };
    return [hurt[effect.kind], 1 / amounts.length];
  });
}

const lostAtRecovery = ({ temporary, permanent }: Hurt, die: Die): number =>
  facesOf(die).filter((face) => permanent + Math.max(0, temporary - face) >= DESTROYED_AT).length / die;

/** The exact odds of a strike, by going through every way that the dice can fall. */
export function oddsOf(strike: Strike, target: Hurt & { recovery: Die }, doubles: Effect | null): AttackOdds {
  const rolls = pairsOf(...strike.dice.dice);
  const ways = new Map<number, number>();
  const sums = { average: 0, doubles: 0, crippled: 0, destroyed: 0 };
  for (const faces of rolls) {
    const damage = damageFrom(strike, faces);
    const isDouble = faces[0] === faces[1];
    ways.set(damage, (ways.get(damage) ?? 0) + 1);
    sums.average += damage;
    sums.doubles += Number(isDouble);
    const hit = { temporary: target.temporary + damage, permanent: target.permanent };
    for (const [hurt, chance] of afterDoubles(hit, isDouble ? doubles : null)) {
      sums.crippled += damageOf(hurt) >= CRIPPLED_AT ? chance : 0;
      sums.destroyed += chance * lostAtRecovery(hurt, target.recovery);
    }
  }
  return {
    damage: [...ways].sort(([a], [b]) => a - b).map(([amount, n]) => ({ amount, chance: n / rolls.length })),
    average: sums.average / rolls.length,
    doubles: sums.doubles / rolls.length,
    crippled: sums.crippled / rolls.length,
    destroyed: sums.destroyed / rolls.length,
  };
}

export function attackOdds(battle: Battle, attack: Attack): AttackOdds {
  const [primary, target] = [unitOf(battle, attack.primary), unitOf(battle, attack.target)];
  const doubles = isCrippled(primary) ? null : primary.profile.doubles;
  return oddsOf(strikeOf(battle, attack), { ...target, recovery: target.profile.recovery }, doubles);
}
