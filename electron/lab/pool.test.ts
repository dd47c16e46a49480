import { expect, test } from 'vitest';
import { totalOf } from '#shared/lab/figures';
import { startingBattle, TABLE_NAMES } from '../games/battle/content/catalogue';
import { playOut } from './play-out';
import { gameSeed } from './played-game';
import { decide } from '../bot/player';
import { simulate } from './pool';
import { deployedFor, stylesIn } from './variation';
import * as remoteBot from '../bot/workers/remote-bot';

const battle = startingBattle({ table: TABLE_NAMES[0], ready: true });
const series = { battle, levels: { red: 'quick', blue: 'quick' }, games: 12, seed: 7 };
const broken = { ...battle, rules: null };

test('one seed gives one result, whatever the number of workers, and another seed another', async () => {
  const alone = await simulate({ ...series, workers: 1 });
  expect(await simulate({ ...series, workers: 3 })).toEqual(alone);
  expect(await simulate({ ...series, seed: 8, workers: 1 })).not.toEqual(alone);

  const outcomes = Array.from({ length: 12 }, (_, i) => playOut(battle, series.levels, gameSeed(7, i)).outcome);
  const times = (outcome) => outcomes.filter((each) => each === outcome).length;
  expect(alone).toMatchObject({ games: 12, red: times('red'), blue: times('blue'), draw: times('draw') });
});

test('a varied run plays each set-up in turn, with one result whatever the number of workers', async () => {
  const alone = await simulate({ ...series, varied: true, workers: 1 });
  expect(await simulate({ ...series, varied: true, workers: 2 })).toEqual(alone);
  expect(alone.bySetUp.map(totalOf)).toEqual([2, 2, 2, 1, 1, 1, 1, 1, 1]);
  // A replay is played again like this.
  const again = (i) => playOut(deployedFor(battle, i % 9), series.levels, gameSeed(7, i), undefined, stylesIn(i % 9));
  const turns = Array.from({ length: 12 }, (_, i) => again(i).turns).sort((a, b) => a - b);
  expect(alone.lengths.flatMap((games, length) => Array(games).fill(length))).toEqual(turns);
});

test('a cancelled run stops, and keeps the games that were in', async () => {
  const stopper = new AbortController();
  const { games } = await simulate({
    ...series,
    games: 1_000_000,
    workers: 1,
    signal: stopper.signal,
    onProgress: () => stopper.abort(),
  });
  expect(games).toBeGreaterThan(0);
  expect(games).toBeLessThan(1_000_000);
});

test('a crash names the game', async () => {
  await expect(simulate({ ...series, battle: broken, workers: 1 })).rejects.toThrow(/stopped: in game 1 of seed 7/);
});

test('the bot in a worker decides as it does here, and goes on after a fault or being stopped', async () => {
  const position = { ...battle, turn: 1, side: 'red', phase: 'action' };
  const expected = decide(position, 'red', 'quick', 3);
  expect(await remoteBot.decide(position, 'red', 'quick', 3)).toEqual(expected);
  await expect(remoteBot.decide({ ...position, units: null }, 'red', 'quick', 3)).rejects.toThrow(/player stopped/);

  const thinking = remoteBot.decide(position, 'red', 'quick', 3);
  remoteBot.stopIfIdle();
  expect(await thinking).toEqual(expected);

  const interrupted = remoteBot.decide(position, 'red', 'strong', 3);
  remoteBot.stopBot();
  await expect(interrupted).rejects.toThrow(/was stopped/);
  expect(await remoteBot.decide(position, 'red', 'quick', 3)).toEqual(expected);
});
