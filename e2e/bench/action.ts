import type { Battle } from '#shared/battle/model';
import { nothingElse, OpenBattle } from './driving/open-battle';
import { Program } from './driving/program';
import { playStep } from './driving/referee';
import { ms, percentile, type Figure } from './figures';
import { usualBattle } from './games/battles';
import { saveBattle } from './games/saved';

const ROUNDS = 6;
const STEPS = 10;

async function timeStep(open: OpenBattle) {
  const { clickedAt, console: laptop, tv } = await playStep(open);
  // The first frame with the new words, and the first with the new board if the step changed that too.
  const firsts = [tv.frames.find(({ changed }) => changed), tv.frames.find(({ drawn }) => drawn)];
  const painted = Math.max(...firsts.filter((frame) => frame !== undefined).map(({ shownAt }) => shownAt ?? NaN));
  const times = { saved: laptop.savedAt - clickedAt, painted: painted - clickedAt };
  return { ...times, both: Math.max(times.saved, times.painted) };
}

type Times = Awaited<ReturnType<typeof timeStep>>[];

const at = (rank: number, times: Times, part: keyof Times[number] = 'both') =>
  percentile(
    times.map((time) => time[part]),
    rank,
  );

const partsOf = (rank: number, times: Times) =>
  `saved ${ms(at(rank, times, 'saved'))}, painted ${ms(at(rank, times, 'painted'))}`;

const clickFigure = (what: string, times: Times): Figure => ({
  what,
  value: at(95, times),
  unit: ' ms',
  target: { atMost: 100 },
  detail: `95th percentile of ${times.length}: ${partsOf(95, times)}`,
});

/** The TV shows each side its own view, and the curtain is lifted between turns, off the clock. */
export async function* clicksInTurn(table: string, battle: Battle): AsyncIterable<Figure> {
  const open = await OpenBattle.resume(await saveBattle(battle, 20));
  const times: Times = [];
  await open.raise();
  while (times.length < ROUNDS * STEPS) {
    await open.liftCurtain();
    times.push(await timeStep(open));
  }
  await Program.closeAll();
  yield clickFigure(`click to saved and on the TV, ${table}`, times);
}

export async function* action(meanwhile = nothingElse): AsyncIterable<Figure> {
  const battles = [
    await OpenBattle.resume(await saveBattle(usualBattle(), 20)),
    await OpenBattle.resume(await saveBattle(usualBattle(), 2000)),
  ];
  const [usual, long]: Times[] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, times] of [usual, long].entries()) {
      await battles[index].raise();
      await meanwhile(battles[index], async () => {
        for (let step = 0; step < STEPS; step++) times.push(await timeStep(battles[index]));
      });
    }
  }

  yield clickFigure('click to saved and on the TV', usual);
  for (const [name, rank] of Object.entries({ median: 50, '95th percentile': 95 })) {
    yield {
      what: `after 2,000 actions, ${name}`,
      value: at(rank, long) / at(rank, usual),
      unit: '×',
      target: { atMost: 2 },
      detail: `${ms(at(rank, long))} (${partsOf(rank, long)}) against ${ms(at(rank, usual))}`,
    };
  }
}
