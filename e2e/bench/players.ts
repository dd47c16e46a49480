import { MOST_SIMULATED_TURNS, type Level } from '#shared/battle/computer';
import { RED_AND_BLUE } from '#shared/battle/factions';
import { flagsOfScenario } from '#shared/battle/flags';
import { enemyOf, SIDES } from '#shared/battle/terms';
import { describeSpread } from '#shared/lab/spread';
import { shareOf } from '#shared/lab/statistics';
import { readyPlan } from '../../electron/campaign/ready/plan';
import { builtInScenario, TABLE_NAMES } from '../../electron/games/battle/content/catalogue';
import { openingOf } from '../../electron/lab/opening';
import type { PlayedGame } from '../../electron/lab/played-game';
import { playSeries, simulate } from '../../electron/lab/pool';
import { median, type Figure } from './figures';
import { roomsScenario } from './games/walled';

const QUICK = { red: 'quick', blue: 'quick' } as const;
const SEED = 1;
const BATTLES = 2000;
/** Games that each worker plays before its pace is taken, while its code is compiled and its tables fill. */
const WARM_UP = 1000;
const PACE_ROUNDS = 3;

const opening = (table: string) => openingOf(builtInScenario(table));
const PITCHED = TABLE_NAMES.filter((table) => builtInScenario(table).rules.name === 'Pitched Battle');

/** The ready campaign's battles, each under every set of the flags that it reads. */
const readyBattles = () =>
  readyPlan().places.flatMap(({ name, game }) =>
    game?.kind === 'battle'
      ? flagsOfScenario(game.prepared)
          .reads.reduce<string[][]>((sets, flag) => [...sets, ...sets.map((set) => [...set, flag])], [[]])
          .map((flags) => [[name, ...flags].join(', '), openingOf(game.prepared, flags)] as const)
      : [],
  );

async function played(tables: string[], series: Parameters<typeof playSeries>[1]) {
  const games: (PlayedGame & { at: number })[] = [];
  const began = performance.now();
  await playSeries(tables.map(opening), series, (batch) => {
    games.push(...batch.map((game) => ({ ...game, at: performance.now() - began })));
  });
  return games;
}

function interval(hits: number, total: number) {
  const { low, high } = shareOf(hits, total);
  return `${hits} of ${total}, 95% interval ${(100 * low).toFixed(1)} to ${(100 * high).toFixed(1)}%`;
}

/** Each table and seed is played twice, with the sides swapped. A draw is not a win. */
async function match(level: Level, rival: Level, games: number, atLeast: number): Promise<Figure> {
  const each = Math.ceil(games / (SIDES.length * PITCHED.length));
  const wins = PITCHED.map(() => 0);
  for (const side of SIDES) {
    const levels = { ...QUICK, [side]: level, [enemyOf(side)]: rival };
    for (const { outcome, variant } of await played(PITCHED, { levels, games: each, seed: SEED })) {
      wins[variant] += Number(outcome === side);
    }
  }
  const [won, total] = [wins.reduce((sum, n) => sum + n), each * SIDES.length * PITCHED.length];
  const detail = `${interval(won, total)}; by table ${wins.join(', ')}`;
  return { what: `${level} beats ${rival}`, value: (100 * won) / total, unit: '%', target: { atLeast }, detail };
}

async function paceOf(workers: number) {
  const games = await played([PITCHED[0]], {
    levels: QUICK,
    games: workers * (WARM_UP + BATTLES),
    seed: SEED,
    workers,
  });
  const from = games[workers * WARM_UP].at;
  return (1000 * games.filter(({ at }) => at > from).length) / (games[games.length - 1].at - from);
}

async function inRooms(usualMs: number): Promise<Figure> {
  const began = performance.now();
  const battle = openingOf(roomsScenario());
  const { medianTurns } = await simulate({ battle, levels: QUICK, games: BATTLES, seed: SEED, workers: 2 });
  const ms = performance.now() - began;
  const detail = `${Math.round(ms)} ms for ${BATTLES} battles from a cold start; median ${medianTurns} turns`;
  return {
    what: 'a map of 40 rooms against a usual table',
    value: ms / usualMs,
    unit: '×',
    target: { atMost: 5 },
    detail,
  };
}

export async function* players(): AsyncIterable<Figure> {
  yield await match('quick', 'random', 600, 95);
  yield await match('quick', 'static', 600, 85);
  yield await match('gentle', 'random', 600, 80);
  yield await match('quick', 'gentle', 600, 75);
  let unfinished = 0;
  const times: number[] = [];
  for (const table of PITCHED) {
    const games = await played([table], { levels: QUICK, games: BATTLES, seed: SEED, workers: 2 });
    unfinished += games.filter((game) => game.unfinished).length;
    const detail = `from a cold start; median ${median(games.map(({ turns }) => turns))} turns`;
    const what = `${BATTLES} battles, ${table}`;
    times.push(games[games.length - 1].at);
    yield { what, value: games[games.length - 1].at, unit: ' ms', target: { atMost: 5000 }, detail };
  }
  yield await inRooms(median(times));
  const total = BATTLES * PITCHED.length;
  yield {
    what: `quick against quick reaches ${MOST_SIMULATED_TURNS} turns`,
    value: (100 * unfinished) / total,
    unit: '%',
    target: { atMost: 5 },
    detail: interval(unfinished, total),
  };
  const paces: number[][] = [[], []];
  for (let round = 0; round < PACE_ROUNDS; round++) {
    for (const [index, found] of paces.entries()) found.push(await paceOf(index + 1));
  }
  const [one, two] = paces.map(median);
  const detail = `${Math.round(two)} against ${Math.round(one)} battles a second, once warm; medians of ${PACE_ROUNDS}`;
  yield { what: 'two workers against one', value: two / one, unit: '×', target: { atLeast: 1.7 }, detail };
}

export async function* strong(): AsyncIterable<Figure> {
  yield await match('strong', 'quick', 600, 80);
}

/** A table is fair if neither side wins more than 60% of the games that are won. */
export async function* balance(): AsyncIterable<Figure> {
  for (const [table, battle] of [...TABLE_NAMES.map((name) => [name, opening(name)] as const), ...readyBattles()]) {
    const series = { battle, levels: QUICK, games: BATTLES, seed: SEED, varied: true };
    const { red, blue, draw, medianTurns, bySetUp } = await simulate(series);
    const detail = `Red ${interval(red, red + blue)}; ${draw} draws; median ${medianTurns} turns. ${describeSpread(bySetUp, RED_AND_BLUE)}`;
    const value = (100 * Math.max(red, blue)) / (red + blue);
    yield { what: `likelier side, ${table}`, value, unit: '%', target: { atMost: 60 }, detail };
  }
}
