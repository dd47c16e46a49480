import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pickerFrom } from '../../engine/testing/picker';
import { listCampaigns } from '../campaigns';
import { listGames } from '../games';
import { temporaryFolder } from '../testing/folder';
import { importCampaign } from './import';
import { sampleArchive, vouchedFor, zipped } from './testing/archives';
import { contentsOf } from './testing/campaigns';

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 200);
const CLEAR = /^fuzzed\.zip was not imported\. (It |Its |“.*” |\S+ in it ).*\.$/;
const PROGRAMMER_TALK = /Cannot read prop|is not a function|is not iterable|out of bounds|call stack|\[object /;
const JUNK = [null, -1, 1e308, 0.5, '', 'nobody', '../x', true, [], [[]], {}, undefined];

/** Imports the bytes, and gives the data folder if they were accepted. */
async function attempt(bytes, seed) {
  const folder = temporaryFolder();
  try {
    await importCampaign(folder.store(), temporaryFolder().put('fuzzed.zip', bytes));
    return folder;
  } catch ({ message }) {
    expect(message, `seed ${seed}`).toMatch(CLEAR);
    expect(message, `seed ${seed}`).not.toMatch(PROGRAMMER_TALK);
    expect(readdirSync(folder.root), `seed ${seed}`).toEqual([]);
    return null;
  }
}

function damage(pick, whole) {
  const bytes = Buffer.from(whole);
  // Half of the damage goes to the zip's directory, at its end, where each byte means the most.
  const at = pick.whole(pick.one([0, bytes.indexOf('PK\x01\x02')]), bytes.length - 5);
  return pick.one([
    () => bytes.fill(bytes[at] ^ (1 << pick.whole(0, 7)), at, at + 1),
    () => bytes.fill(pick.one([0, 255]), at, at + 4),
    () => bytes.subarray(0, at),
    () => Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + pick.whole(1, 50))]),
    () => Buffer.concat([bytes.subarray(0, at), bytes.subarray(pick.whole(0, at))]),
  ])();
}

function spoil(pick, value) {
  const keys = value && typeof value === 'object' ? Object.keys(value) : [];
  if (keys.length === 0 || pick.odds(0.05)) return pick.one(JUNK);
  const key = keys.includes('entries') && pick.odds(0.8) ? pick.one(['entries', 'start']) : pick.one(keys);
  value[key] = spoil(pick, value[key]);
  return value;
}

test('damaged bytes give a clear error, or else the very same campaign', { timeout: 600_000 }, async () => {
  const { bytes } = await sampleArchive();
  const whole = contentsOf((await attempt(bytes, 0)).root);
  let refused = 0;
  for (let seed = 1; seed <= ROUNDS; seed++) {
    const folder = await attempt(damage(pickerFrom(seed), bytes), seed);
    if (folder) expect(contentsOf(folder.root), `seed ${seed}`).toEqual(whole);
    else refused++;
  }
  expect(refused).toBeGreaterThan(ROUNDS / 2);
});

test('wrong values give a clear error, or else a campaign that opens', { timeout: 600_000 }, async () => {
  const { files } = await sampleArchive();
  const paths = Object.keys(files).filter((path) => path.endsWith('.json'));
  let refused = 0;
  for (let seed = 1; seed <= ROUNDS; seed++) {
    const pick = pickerFrom(seed);
    const path = pick.one(paths);
    const spoilt = { ...files, [path]: JSON.stringify(spoil(pick, JSON.parse(files[path]))) ?? '' };
    const folder = await attempt(
      await zipped(Object.entries(path === 'manifest.json' ? spoilt : vouchedFor(spoilt))),
      seed,
    );
    if (!folder) {
      refused++;
      continue;
    }
    const store = folder.store();
    const { campaigns } = await listCampaigns(store);
    expect((await listGames(store, campaigns[0].id)).games, `seed ${seed}`).toHaveLength(2);
  }
  expect(refused).toBeGreaterThan(ROUNDS / 2);
});
