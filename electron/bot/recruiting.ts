import type { Level } from '#shared/battle/computer';
import { needsExits } from '#shared/battle/goals';
import type { Battle, Profile } from '#shared/battle/model';
import { rosterOf } from '#shared/battle/roster-copy';
import { bonusFor, numbersOf, type RuleNumbers } from '#shared/battle/rule-numbers';
import { enemyOf, type Side } from '#shared/battle/terms';
import { checkEnlisting } from '../games/battle/rules/forces';
import { battleAsSeenBy } from '../games/battle/rules/hidden';
import { armyOf, onTable } from '../games/battle/rules/units';
import type { Rng } from './rng';
import { statsOf } from './model/troop-stats';

const PLAIN_DAMAGE = { focus: 0, crippling: 0 };
/** A big roster is judged against so many of its troops. */
const MOST_RIVALS = 16;
/** A troop that is already in the force counts for this share of itself, so that a force is mixed. */
const REPEAT_FACTOR = 0.75;

/** The damage that one troop does to another, in the mean and with one supporter. */
const meanDamage = (numbers: RuleNumbers, from: Profile, to: Profile): number =>
  statsOf(from, numbers).oddsAgainst(statsOf(to, numbers), false).worth(0, bonusFor(numbers, 1), PLAIN_DAMAGE, 0);

/** The troops that could join the side's force, best first: hard-hitting and hard to hurt, and fast if it has somewhere to be. */
export function recruitsFor(battle: Battle, side: Side, level: Level, rng: Rng): Profile[] {
  const seen = onTable(battleAsSeenBy(battle, side), enemyOf(side)).map(({ profile }) => profile);
  const rivals = (seen.length > 0 ? seen : rosterOf(battle, enemyOf(side))).slice(0, MOST_RIVALS);
  const running = battle.rules.sides[side].goals.some(needsExits);
  const numbers = numbersOf(battle);
  const worthOf = (profile: Profile): number => {
    const dealt = rivals.reduce((sum, rival) => sum + meanDamage(numbers, profile, rival), 1);
    const taken = rivals.reduce((sum, rival) => sum + meanDamage(numbers, rival, profile), 1);
    const reach = Math.min(1, 0.4 + (profile.range ?? Infinity) / 50);
    const copies = armyOf(battle, side).filter((unit) => unit.profile.name === profile.name).length;
    const pace = 1 + Math.min(profile.move, 60);
    return ((running ? pace * dealt ** 0.2 : pace ** 0.3 * dealt * reach) / taken) * REPEAT_FACTOR ** copies;
  };
  return rosterOf(battle, side)
    .filter((profile) => checkEnlisting(battle, side, profile).length === 0)
    .map((profile) => ({ profile, worth: level === 'random' ? rng() : worthOf(profile) * (1 + 0.4 * rng()) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ profile }) => profile);
}
