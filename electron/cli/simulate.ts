import { readFileSync, statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { LEVELS, MOST_SIMULATED_TURNS } from '#shared/battle/computer';
import { RED_AND_BLUE } from '#shared/battle/factions';
import { flagsOfScenario } from '#shared/battle/flags';
import type { Scenario } from '#shared/battle/model';
import { forEachSide, SIDE_NAMES, SIDES } from '#shared/battle/terms';
import { hasFlag } from '#shared/flags';
import { MOST_SEED, OUTCOMES, unitLabel, type Figures } from '#shared/lab/figures';
import { describeSpread, spreadOf } from '#shared/lab/spread';
import { quantileOf, shareOf } from '#shared/lab/statistics';
import { MOST_SHIFT_CM, SET_UPS } from '#shared/lab/terms';
import { firstTurnOf, outcomeName, verdictOn } from '#shared/lab/verdict';
import { messageOf } from '#shared/result';
import { count, list, percent, sentence } from '#shared/words';
import { builtInScenario, TABLE_NAMES } from '../games/battle/content/catalogue';
import { readScenarioFile } from '../library/scenario-file';
import { checkSize } from '../storage/limits';
import { assumptionsOf } from '../lab/assumptions';
import { openingOf } from '../lab/opening';
import { simulate } from '../lab/pool';
import { asksForHelp, oneOf, wholeNumber } from './arguments';
import type { Terminal } from './terminal';

const MOST_GAMES = 1_000_000;
const MOST_WORKERS = 64;
const TABLES = list(TABLE_NAMES.map((name) => `"${name}"`));

const HELP = `simulate TABLE [options]

Has the computer play both sides many times, by the real rules. TABLE is an exported scenario file, or the name of a
built-in table in any case: ${TABLES}.

  --games N     How many games, up to ${MOST_GAMES} (1000).
  --seed S      A whole number up to ${MOST_SEED} (1). One seed gives one result, whatever the number of workers.
  --red LEVEL   ${list(LEVELS, 'or')} (quick). strong can take seconds a game.
  --blue LEVEL  The same for Blue.
  --workers N   How many threads, up to ${MOST_WORKERS} (one for each core).
  --as-given    Plays only the deployment as it is given, in the computer's usual style.
  --flag WORDS  Sets a flag of the campaign that the scenario reads. Give it once for each (none).
  --json        Prints {"games","red","blue","draw","medianTurns",…}, where red, blue and draw count games.

The games go through ${SET_UPS} set-ups in turn, in which units start up to ${MOST_SHIFT_CM} cm from their places, and each side is
played in its usual style, boldly or carefully.

Unless the scenario has a turn limit, a game is a draw after ${MOST_SIMULATED_TURNS} turns, counting each side's.`;

const OPTIONS = {
  games: { type: 'string', default: '1000' },
  seed: { type: 'string', default: '1' },
  red: { type: 'string', default: 'quick' },
  blue: { type: 'string', default: 'quick' },
  workers: { type: 'string' },
  'as-given': { type: 'boolean', default: false },
  flag: { type: 'string', multiple: true },
  json: { type: 'boolean', default: false },
} as const;

function readArguments(args: string[]) {
  const { positionals, values } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [table] = positionals;
  if (!table || positionals.length > 1) {
    throw new Error(`simulate takes one scenario file or table, in quotes if it has spaces. The tables are ${TABLES}.`);
  }
  const series = {
    games: wholeNumber('games', values.games, 1, MOST_GAMES),
    seed: wholeNumber('seed', values.seed, 0, MOST_SEED),
    varied: !values['as-given'],
    levels: forEachSide((side) => oneOf(side, values[side], LEVELS)),
    workers: values.workers === undefined ? undefined : wholeNumber('workers', values.workers, 1, MOST_WORKERS),
  };
  return { table, series, flags: values.flag ?? [], json: values.json };
}

type Request = ReturnType<typeof readArguments>;

const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** A name from a file must not steer the terminal. */
const harmless = (line: string): string => line.replace(/\p{Cc}/gu, ' ');

function scenarioCalled(table: string): { name: string; scenario: Scenario } {
  const builtIn = TABLE_NAMES.find((name) => plain(name) === plain(table));
  if (builtIn) return { name: builtIn, scenario: builtInScenario(builtIn) };
  const found = statSync(table, { throwIfNoEntry: false });
  if (!found) throw new Error(`there is no such file or table. The tables are ${TABLES}.`);
  if (!found.isFile()) throw new Error(found.isDirectory() ? 'it is a folder' : 'it is not a file');
  checkSize(found.size);
  const read = readScenarioFile(readFileSync(table));
  if (!read.ok) throw new Error(read.error);
  return { name: read.value.scenario.rules.name, scenario: read.value.scenario };
}

function checkFlags(scenario: Scenario, flags: string[]): void {
  const { reads } = flagsOfScenario(scenario);
  const unread = flags.find((flag) => !hasFlag(reads, flag));
  if (unread === undefined) return;
  const known = reads.length > 0 ? ` It reads ${list(reads.map((flag) => `"${flag}"`))}.` : '';
  throw new Error(`It reads no flag "${unread}".${known}`);
}

function printed(
  table: string,
  { series: { seed, levels } }: Request,
  figures: Figures,
  assumptions: string[],
): object {
  const { games, red, blue, draw, medianTurns, unfinished, byFirst, bySetUp, units } = figures;
  const spread = spreadOf(bySetUp);
  const varying = { bySetUp, range: spread && [spread.low, spread.high], fragile: spread?.fragile ?? null };
  const intervals = OUTCOMES.map((outcome) => {
    const { low, high } = shareOf(figures[outcome], games);
    return [outcome, [low, high]] as const;
  });
  const counts = { games, red, blue, draw, medianTurns, unfinished };
  return {
    ...counts,
    table,
    seed,
    levels,
    intervals: Object.fromEntries(intervals),
    byFirst,
    ...varying,
    units,
    assumptions,
  };
}

function readable(
  table: string,
  { series: { seed, levels } }: Request,
  figures: Figures,
  assumptions: string[],
): string[] {
  const { games, lengths, medianTurns, unfinished, units } = figures;
  const exactly = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const players = SIDES.map((side) => `${SIDE_NAMES[side]} ${levels[side]}`).join(' against ');
  const middleHalf = [0.25, 0.75].map((part) => Math.round(quantileOf(lengths, part))).join(' to ');
  return [
    `${table}: ${count(games, 'game')}, ${players}, seed ${seed}`,
    sentence(verdictOn(figures, RED_AND_BLUE)),
    ...[describeSpread(figures.bySetUp, RED_AND_BLUE) ?? []].flat(),
    ...assumptions,
    '',
    `${' '.repeat(10)}  Games   Share  95% interval`,
    ...OUTCOMES.map((outcome) => {
      const { share, low, high } = shareOf(figures[outcome], games);
      const amounts = String(figures[outcome]).padStart(7) + exactly(share).padStart(8);
      return `${outcomeName(outcome, RED_AND_BLUE).padEnd(10)}${amounts}  ${exactly(low)} to ${exactly(high)}`;
    }),
    '',
    `The median game takes ${count(medianTurns, 'turn')}, and half take from ${middleHalf}.`,
    ...(unfinished > 0 ? [`${unfinished} of the draws were called after ${MOST_SIMULATED_TURNS} turns.`] : []),
    sentence(firstTurnOf(figures, RED_AND_BLUE).verdict),
    '',
    'Damage dealt  Survives  Unit',
    ...units.map(({ fielded, dealt, destroyed, ...who }) => {
      const amounts = (dealt / fielded).toFixed(1).padStart(12) + percent(1 - destroyed / fielded).padStart(10);
      return `${amounts}  ${unitLabel(who, RED_AND_BLUE)}`;
    }),
  ];
}

export async function simulateCommand(args: string[], terminal: Terminal): Promise<number> {
  if (asksForHelp(args)) {
    terminal.print(HELP);
    return 0;
  }
  let request: Request;
  try {
    request = readArguments(args);
  } catch (error) {
    terminal.error(`${messageOf(error)}\nSee simulate --help.`);
    return 2;
  }
  try {
    const { name, scenario } = scenarioCalled(request.table);
    checkFlags(scenario, request.flags);
    const battle = openingOf(scenario, request.flags);
    const figures = await simulate({ battle, ...request.series });
    const assumptions = assumptionsOf([battle]);
    if (request.json) terminal.print(JSON.stringify(printed(name, request, figures, assumptions)));
    else for (const line of readable(name, request, figures, assumptions)) terminal.print(harmless(line));
    return 0;
  } catch (error) {
    terminal.error(harmless(`Cannot simulate ${request.table}: ${sentence(messageOf(error))}`));
    return 1;
  }
}
