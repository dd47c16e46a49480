import { availableParallelism, cpus, loadavg } from 'node:os';
import { messageOf } from '#shared/result';
import { action } from './action';
import { balancing } from './balancing';
import { blind } from './blind';
import { campaign } from './campaign';
import { drag } from './drag';
import { Program } from './driving/program';
import { isMet, lineOf, type Figure } from './figures';
import { idle } from './idle';
import { lab } from './lab';
import { memory } from './memory';
import { phones } from './phones';
import { balance, players, strong } from './players';
import { removeScratch } from './scratch';
import { shots } from './shots';
import { startup } from './startup';
import { terrain } from './terrain';
import { walls } from './walls';

const BENCHMARKS: Record<string, () => AsyncIterable<Figure>> = {
  startup,
  drag,
  action,
  blind,
  phones,
  shots,
  idle,
  memory,
  campaign,
  walls,
  terrain,
  lab,
  players,
  balance,
  balancing,
  strong,
};

/** These take minutes, and are run only when they are named. */
const LONG = ['strong'];

/** Prints a benchmark's figures as they come, and says whether all of them were taken and met. */
async function run(name: string) {
  console.log(`\n${name} (load average ${loadavg()[0].toFixed(1)})`);
  let met = true;
  try {
    for await (const figure of BENCHMARKS[name]()) {
      console.log(lineOf(figure));
      met &&= isMet(figure);
    }
    return met;
  } catch (error) {
    console.log(`  FAILED ${messageOf(error)}`);
    return false;
  } finally {
    await Program.closeAll();
    await removeScratch();
  }
}

async function main(typed: string[]) {
  const names = Object.keys(BENCHMARKS);
  const unknown = typed.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    console.error(`There is no benchmark called "${unknown}". The benchmarks are: ${names.join(', ')}.`);
    return 2;
  }
  console.log(`${availableParallelism()} cores, ${cpus()[0]?.model ?? 'unknown processor'}`);
  const short: string[] = [];
  for (const name of typed.length > 0 ? typed : names.filter((each) => !LONG.includes(each)))
    if (!(await run(name))) short.push(name);
  const verdict = short.length > 0 ? `Short of a target: ${short.join(', ')}.` : 'Every target was met.';
  console.log(`\n${verdict} It took ${Math.round(process.uptime())} s.`);
  return short.length > 0 ? 1 : 0;
}

process.exitCode = await main(process.argv.slice(2));
