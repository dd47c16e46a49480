// npm run torture -- [--kills=N] [--seed=N]. The program also starts itself, as the victim and on a small disk.
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { damageEveryKind } from './damage';
import { fillDisk, onSmallDisk } from './full-disk';
import { killRepeatedly } from './kills';
import { replaceEveryKind } from './replacements';
import { Score } from './score';
import { playUntilKilled } from './victim';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { kills: { type: 'string', default: '500' }, seed: { type: 'string', default: String(randomInt(1e9)) } },
});
const [role, folder] = positionals;
const [kills, seed] = [Number(values.kills), Number(values.seed)];

if (!Number.isInteger(seed) || !Number.isInteger(kills) || kills < 1) {
  console.error('--kills and --seed take whole numbers, such as --kills=50 --seed=7.');
  process.exitCode = 2;
} else if (role === 'victim') {
  await playUntilKilled(folder, seed);
} else if (role === 'full' || role === 'read-only') {
  await onSmallDisk(role, folder);
} else {
  console.log(`Seed ${seed}`);
  const score = new Score();
  await damageEveryKind(score, seed);
  await replaceEveryKind(score);
  await fillDisk(score);
  await killRepeatedly(score, kills, seed);
  process.exitCode = score.close();
}
