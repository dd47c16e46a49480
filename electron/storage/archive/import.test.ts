import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import * as disk from '../durable-file';
import { temporaryFolder } from '../testing/folder';
import { LIMITS } from './format';
import { importCampaign } from './import';
import { sampleArchive, vouchedFor, zipped } from './testing/archives';
import { contentsOf, randomCampaign, webp } from './testing/campaigns';

let made;
const sample = () => (made ??= sampleArchive());
const onDisk = (bytes) => temporaryFolder().put('night.sorcampaign', bytes);

const BATTLE = 'games/game-0.json';
const pack = (files, ...more) => zipped([...Object.entries(files), ...more]);
const edited = (files, path, change) => {
  const data = JSON.parse(files[path]);
  return { ...files, [path]: JSON.stringify({ ...data, ...change(data) }) };
};
const without = (files, path) => Object.fromEntries(Object.entries(files).filter(([name]) => name !== path));
const forging = (path, change) => (files) => pack(vouchedFor(edited(files, path, change)));
const adding = (name, options) => (files) => pack(files, [name, '{}', options]);
const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));

/** Changes the unpacked size that the last entry declares. */
function declaring(size, bytes) {
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
  return bytes;
}

async function expectRefusal(bytes, why, limits = {}) {
  const folder = temporaryFolder();
  await expect(importCampaign(folder.store(), onDisk(bytes), { limits: { ...LIMITS, ...limits } })).rejects.toThrow(
    why,
  );
  expect(readdirSync(folder.root)).toEqual([]);
}

describe('refused, with nothing written', () => {
  test.each([
    ['an empty file', () => '', /night\.sorcampaign was not imported\. It is not an exported campaign/],
    ['a file cut short', async (files) => (await pack(files)).subarray(0, 3000), /cut short/],
    ['some other zip', () => pack({ 'letter.txt': 'Dear' }), /no manifest\.json/],
    ['another program’s manifest', () => pack({ 'manifest.json': '{"name":"x"}' }), /another program wrote it/],
    ['a path that climbs', adding('games/../../x.json'), /“games\/\.\.\/\.\.\/x\.json” in it would lead out/],
    ['a path that climbs by backslashes', adding('..\\x.json'), /would lead out/],
    ['an absolute path', adding('/x.json'), /would lead out/],
    ['a path with a drive', adding('C:\\x.json'), /would lead out/],
    ['a file that is not ours', (files) => pack(vouchedFor({ ...files, 'run.exe': '' })), /“run\.exe”.*no part of/],
    ['a name that differs in case', adding('games/GAME-0.json'), /no part of/],
    ['a game named as a Windows device', adding('games/nul.json'), /no part of/],
    ['a file twice', adding(BATTLE), /“games\/game-0\.json” twice/],
    ['a link', adding('games/link.json', { unixMode: 0o120777 }), /is a link/],
    ['a password', adding('games/locked.json', { password: 'x' }), /locked with a password/],
    ['two campaigns', adding('other/manifest.json'), /more than one campaign/],
    ['an unlisted game', adding('games/extra.json'), /does not list “games\/extra\.json”/],
    ['a missing game', (files) => pack(without(files, BATTLE)), /game-0\.json” is missing/],
    ['no campaign', (files) => pack(vouchedFor(without(files, 'campaign.json'))), /does not list “campaign\.json”/],
    [
      'a game listed twice',
      (files) => pack(edited(files, 'manifest.json', ({ files: all }) => ({ files: [...all, all[1]] }))),
      /lists a file twice/,
    ],
    [
      'a change that keeps the size',
      (files) => pack(edited(files, 'campaign.json', () => ({ name: 'Tollivar' }))),
      /campaign\.json in it does not match its checksum/,
    ],
    [
      'an id that is a path',
      (files) => pack(edited(files, 'manifest.json', () => ({ campaign: '../x' }))),
      /manifest\.json in it cannot be read: campaign: /,
    ],
    [
      'a newer archive, whatever it holds',
      (files) => adding('maps/new.bin')(edited(files, 'manifest.json', () => ({ format: 99, files: 'changed' }))),
      /newer version of the app wrote it \(format 99.*Update the app/,
    ],
    ['a newer game', forging(BATTLE, () => ({ format: 99 })), /game-0\.json in it cannot be read: a newer version/],
    [
      'a wrong value',
      forging('campaign.json', () => ({ ledger: { party: 'hot' } })),
      /campaign\.json.*ledger\.party: /,
    ],
    ['a wrong value in a game', forging(BATTLE, () => ({ cursor: 9999 })), /cursor: is past the last entry/],
    [
      'deep nesting',
      forging('campaign.json', () => ({ extra: nested(64) })),
      /nested deeper than the limit of 64 levels/,
    ],
    [
      'a picture under another’s name',
      (files) => pack(vouchedFor({ ...files, [`assets/${'0'.repeat(64)}.webp`]: webp('x') })),
      /not the WebP picture/,
    ],
    [
      'a file declared too large',
      async (files) => declaring(2 ** 30, await pack(files)),
      /is 1024 MB; the limit is 64 MB a file/,
    ],
    [
      'a file that unpacks to more than it declares',
      async () => declaring(100, await pack({ 'manifest.json': ' '.repeat(5e6) })),
      /“manifest\.json” in it is damaged/,
    ],
  ])('%s', async (_, make, why) => expectRefusal(await make((await sample()).files), why));

  test.each([
    [{ packed: 1000 }, /It is 0\.1 MB; the limit/],
    [{ unpacked: 1000 }, /It unpacks to 0\.1 MB; the limit/],
    [{ entries: 4 }, /more than the limit of 4 files/],
  ])('beyond %o', async (limits, why) => expectRefusal((await sample()).bytes, why, limits));

  test('a folder, and a file that is not there', async () => {
    const folder = temporaryFolder();
    await expect(importCampaign(folder.store(), folder.root)).rejects.toThrow(/not a file.*zip the folder/);
    await expect(importCampaign(folder.store(), join(folder.root, 'gone'))).rejects.toThrow(/no longer there/);
  });
});

describe('accepted', () => {
  const renamed = (files, rename) => Object.entries(files).map(([name, content]) => [rename(name), content]);
  const litter = ['夜 1/', '夜 1/games/', '夜 1/.DS_Store', '__MACOSX/夜 1/._manifest.json', '夜 1/assets/Thumbs.db'];

  test.each([
    ['in a folder', (files) => [...litter.map((name) => [name, '']), ...renamed(files, (name) => `夜 1/${name}`)]],
    ['with backslashes', (files) => renamed(files, (name) => `Night/${name}`.replaceAll('/', '\\'))],
    ['from the current folder', (files) => renamed(files, (name) => `./${name}`).reverse()],
  ])('zipped again %s', async (_, entriesOf) => {
    const { bytes, files } = await sample();
    const [plain, again] = [temporaryFolder(), temporaryFolder()];
    await importCampaign(plain.store(), onDisk(bytes));
    await importCampaign(again.store(), onDisk(await zipped(entriesOf(files))));
    expect(contentsOf(again.root)).toEqual(contentsOf(plain.root));
  });

  test('nesting at the limit, with brackets in strings not counted', async () => {
    const make = forging('campaign.json', () => ({ extra: nested(63), nextTime: `\\"${'['.repeat(99)}` }));
    const file = onDisk(await make((await sample()).files));
    expect(await importCampaign(temporaryFolder().store(), file)).toMatchObject({ games: 2 });
  });
});

describe('a clash becomes a copy', () => {
  test('of id and name, time after time', async () => {
    const folder = temporaryFolder();
    const [store, file] = [folder.store(), onDisk((await sample()).bytes)];
    const { id } = await importCampaign(store, file);
    folder.remove(join('campaigns', id, BATTLE));
    const before = contentsOf(folder.root, 'campaigns', id);
    expect(await importCampaign(store, file)).toMatchObject({ name: 'Tolliver (copy)', isCopy: true });
    expect(await importCampaign(store, file)).toMatchObject({ name: 'Tolliver (copy 2)', isCopy: true });
    expect(contentsOf(folder.root, 'campaigns', id)).toEqual(before);
  });

  test('of name alone', async () => {
    const store = temporaryFolder().store();
    await randomCampaign(store, 8, { games: 0, name: 'TOLLIVER' });
    const imported = await importCampaign(store, onDisk((await sample()).bytes));
    expect(imported).toMatchObject({ id: 'campaign-7', name: 'Tolliver (copy)', isCopy: true });
  });

  test('of id with a campaign that cannot be read', async () => {
    const folder = temporaryFolder();
    folder.put(join('campaigns', 'campaign-7', 'games', 'kept.json'), 'cut o');
    const imported = await importCampaign(folder.store(), onDisk((await sample()).bytes));
    expect(imported).toMatchObject({ name: 'Tolliver', isCopy: true });
    expect(readdirSync(join(folder.root, 'campaigns', 'campaign-7', 'games'))).toEqual(['kept.json']);
  });
});

test('no campaign is seen while it is being written, and a disk that fills leaves nothing', async () => {
  const [folder, file] = [temporaryFolder(), onDisk((await sample()).bytes)];
  folder.put(join('staging', 'left-by-a-crash', 'campaign.json'), '{}');
  const write = disk.writeDurably;
  let midway;
  const spy = vi.spyOn(disk, 'writeDurably').mockImplementation(async (path, bytes) => {
    if (!path.endsWith('.webp')) return write(path, bytes);
    midway = Object.keys(contentsOf(folder.root)).filter((name) => name.endsWith('campaign.json'));
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  });
  await expect(importCampaign(folder.store(), file)).rejects.toThrow(/not imported.*the disk is full/);
  spy.mockRestore();
  expect(midway).toEqual([expect.stringMatching(/^staging\/\d/)]);
  expect(readdirSync(folder.root)).toEqual([]);
});
