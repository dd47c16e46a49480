import { setTimeout as wait } from 'node:timers/promises';
import { footprintOf } from './driving/footprint';
import { OpenBattle } from './driving/open-battle';
import { Page } from './driving/page';
import { baseline, Program } from './driving/program';
import { playStep } from './driving/referee';
import { median, type Figure } from './figures';
import { usualBattle } from './games/battles';
import { saveBattle } from './games/saved';
import { scratchFolder } from './scratch';

const ROUNDS = 3;
const STEPS = 6;
const REST_MS = 3000;

/** One program at a time: two would share Electron's own pages, and each seem the smaller for it. */
async function weigh(program: Program) {
  await wait(REST_MS);
  const megabytes = footprintOf(program.pid);
  await program.close();
  return megabytes;
}

export async function* memory(): AsyncIterable<Figure> {
  const [empty, ours] = [[], []] as number[][];
  for (let round = 0; round < ROUNDS; round++) {
    const bare = new Program([...baseline('empty'), '--tv'], scratchFolder());
    await new Page(bare, 'empty').waitFor('body');
    empty.push(await weigh(bare));

    const open = await OpenBattle.resume(await saveBattle(usualBattle(), 60));
    for (let step = 0; step < STEPS; step++) await playStep(open);
    ours.push(await weigh(open.program));
  }
  yield {
    what: 'a usual battle on both windows',
    value: median(ours) / median(empty),
    unit: '×',
    target: { atMost: 2.2 },
    detail: `${Math.round(median(ours))} MB of PSS against two empty windows' ${Math.round(median(empty))} MB`,
  };
}
