import { expect, test } from 'vitest';
import { CONFIRMING_GAMES } from '#shared/lab/terms';
import { builtInScenario } from '../games/battle/content/catalogue';
import { Balancing } from './balancing';
import { gameSeed } from './played-game';
import { scenarioSubject } from './subject';

test('no seed is played in two rounds, or both to choose a change and to confirm it', async () => {
  const seedsOf = ({ games, seed }) => Array.from({ length: games }, (_, index) => gameSeed(seed, index));
  const request = { reference: 'a', seed: 1, levels: { red: 'quick', blue: 'quick' } } as const;
  const rounds = [];
  const balancing = new Balancing(scenarioSubject('a', 'A', builtInScenario('Beacon Hill')), request);
  await balancing.finalists({ red: 800, blue: 200, draw: 0 }, async (_, series) => void rounds.push(seedsOf(series)));
  const all = [...seedsOf({ ...request, games: CONFIRMING_GAMES }), ...rounds.flat()];
  expect(rounds.length).toBeGreaterThan(1);
  expect(new Set(all).size).toBe(all.length);
});
