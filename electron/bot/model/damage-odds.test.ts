import { expect, test } from 'vitest';
import { PRINTED } from '#shared/battle/rule-numbers';
import { starterRoster } from '../../games/battle/content/catalogue';
import { oddsOf } from '../../games/battle/rules/odds';
import { statsOf } from './troop-stats';

test('the players’ tables give the rules’ own chance of destroying, for every pair of troops', () => {
  const roster = starterRoster();
  for (const from of roster) {
    for (const to of roster) {
      for (const [permanent, temporary, bonus] of [
        [0, 0, 10],
        [6, 3, 2],
        [12, 0, 0],
      ]) {
        const strike = { dice: from.attack[to.type], bonus, cover: 0 };
        const { destroyed } = oddsOf(PRINTED, strike, { permanent, temporary, recovery: to.recovery }, from.doubles);
        expect(
          statsOf(from, PRINTED)
            .oddsAgainst(statsOf(to, PRINTED), false)
            .destroys(permanent, temporary + bonus),
        ).toBeCloseTo(destroyed, 9);
      }
    }
  }
});
