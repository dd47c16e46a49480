import { Page } from './driving/page';
import { APP, baseline, Program } from './driving/program';
import { median, ms, type Figure } from './figures';
import { usualBattle } from './games/battles';
import { saveBattle } from './games/saved';
import { scratchFolder } from './scratch';

const ROUNDS = 9;

interface Start {
  program: string[];
  folder: string;
  /** The page is usable once this text is on the screen. */
  text: string;
  /** What a click on that text must bring up. */
  leadsTo?: [selector: string, text?: string];
}

async function timeOf({ program: what, folder, text, leadsTo }: Start) {
  const program = new Program(what, folder, { SOR_BENCH_USABLE: text });
  const usableAt = await program.reply<number>('usable');
  if (leadsTo) {
    const page = new Page(program, 'console/index');
    await page.click(await page.find('button', text));
    await page.find(...leadsTo);
  }
  await program.close();
  return usableAt - program.spawnedAt;
}

export async function* startup(): AsyncIterable<Figure> {
  const { folder } = await saveBattle(usualBattle(), 60);
  const starts: Start[] = [
    { program: baseline('empty'), folder: scratchFolder(), text: 'Empty' },
    { program: APP, folder: scratchFolder(), text: 'New battle', leadsTo: ['button', 'Market Day'] },
    { program: APP, folder, text: 'Resume the battle', leadsTo: ['[data-board]'] },
  ];
  // Not counted: the first start makes Chromium's profile, and reads Electron from the disk.
  for (const start of starts) await timeOf(start);
  const times = starts.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, start] of starts.entries()) times[index].push(await timeOf(start));
  }

  const [empty, fresh, resuming] = times.map(median);
  const against = (what: string, time: number): Figure => ({
    what,
    value: time / empty,
    unit: '×',
    target: { atMost: 1.75 },
    detail: `${ms(time)} against an empty window's ${ms(empty)}`,
  });
  yield against('home screen, no campaign', fresh);
  yield against('home screen, a battle to resume', resuming);
}
