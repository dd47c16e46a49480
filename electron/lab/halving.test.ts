import { expect, test } from 'vitest';
import { seededRng } from '../bot/rng';
import { fairestOf, roundsFor, SIFTING_GAMES } from './halving';

test('the field is halved in each round, on the same budget, and every set-up is played equally often', () => {
  // 1,500 games a round, in nines.
  expect(roundsFor(60)).toEqual([
    { contenders: 60, games: 18 },
    { contenders: 30, games: 45 },
    { contenders: 15, games: 99 },
    { contenders: 8, games: 180 },
  ]);
  expect(roundsFor(3)).toEqual([]);
  for (let size = 4; size <= 60; size++) {
    const games = roundsFor(size).reduce((sum, round) => sum + round.contenders * round.games, 0);
    expect(games, `${size}`).toBeLessThanOrEqual(SIFTING_GAMES);
  }
});

test('the fair few are found among the hopeless, which are dropped after one round', async () => {
  const rng = seededRng(1);
  const chances = (red, draw = 0) => ({ red, draw, played: 0 });
  const fair = [chances(0.5), chances(0.49), chances(0.51)];
  const hopeless = Array.from({ length: 20 }, () => chances(0.99));
  const middling = Array.from({ length: 16 }, (_, index) => chances(index % 2 ? 0.7 : 0.3));
  const found = await fairestOf([...hopeless, chances(0.5, 0.8), ...middling, ...fair], async (left, games) =>
    left.map((contender) => {
      const counts = { red: 0, blue: 0, draw: 0 };
      for (let game = 0; game < games; game++)
        counts[rng() < contender.draw ? 'draw' : rng() < contender.red ? 'red' : 'blue']++;
      contender.played += games;
      return counts;
    }),
  );
  expect(new Set(found)).toEqual(new Set(fair));
  expect(new Set(hopeless.map(({ played }) => played))).toEqual(new Set([roundsFor(40)[0].games]));
});
