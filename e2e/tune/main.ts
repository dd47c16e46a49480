// Teaches the network of `strong` from nothing, and writes its weights. One seed gives one set of weights.
import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { oneOf, seededRng } from '../../electron/bot/rng';
import { Learner } from './learner';
import { openings } from './openings';
import { practise, type Role } from './practice';

const SEED = 7_000_001;
const ROUND = 1000;
/** It first watches so many games of `quick`, which are cheap, to learn what a good position is. */
const WATCHED = 4000;
const READY_SHARE = 0.7;
const SELF_PLAY_SHARE = 0.15;
/** A step of learning is taken for every so many new examples. */
const EXAMPLES_A_STEP = 24;
const FIRST_RATE = 0.002;
const LAST_RATE = 0.00005;

const { values } = parseArgs({ options: { out: { type: 'string' }, games: { type: 'string', default: '24000' } } });
const games = Number(values.games);
if (!Number.isInteger(games) || games <= WATCHED) {
  console.error(`--games takes a whole number above ${WATCHED}.`);
  process.exit(2);
}
const rng = seededRng(SEED);
const { ready, picked } = openings(SEED, rng);
const learner = new Learner(rng);

function rolesIn(game: number): Role[] {
  if (game <= WATCHED) return ['watches', 'watches'];
  if (rng() < SELF_PLAY_SHARE) return ['learns', 'learns'];
  return game % 2 === 0 ? ['learns', 'quick'] : ['quick', 'learns'];
}

const newTally = () => ({ ready: { won: 0, played: 0 }, picked: { won: 0, played: 0 } });
const shown = ({ won, played }: { won: number; played: number }) => `${won} of ${played}`;

let tally = newTally();
let unlearnt = 0;
for (let game = 1; game <= games; game++) {
  const kind = rng() < READY_SHARE ? 'ready' : 'picked';
  const roles = rolesIn(game);
  const { won, examples } = practise(oneOf({ ready, picked }[kind], rng), roles, learner.network, rng);
  if (roles.includes('quick')) {
    tally[kind].played++;
    tally[kind].won += Number(won[roles.indexOf('learns')]);
  }
  for (const example of examples) learner.remember(example);
  const rate = FIRST_RATE + ((LAST_RATE - FIRST_RATE) * game) / games;
  for (unlearnt += examples.length; unlearnt >= EXAMPLES_A_STEP; unlearnt -= EXAMPLES_A_STEP) learner.step(rate);
  if (game % ROUND > 0) continue;
  const score = `It beat quick in ${shown(tally.ready)} with ready forces, and ${shown(tally.picked)} with others.`;
  console.log(`${game} of ${games} games. ${game <= WATCHED ? 'Watching.' : score}`);
  tally = newTally();
}
await writeFile(values.out, JSON.stringify(Array.from(learner.network.weights, (weight) => Number(weight.toFixed(4)))));
