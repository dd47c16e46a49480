import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { sessionOn, webp } from '../../electron/session/testing/club';
import { gameFile, previousFile } from '../../electron/storage/layout';
import { Store } from '../../electron/storage/store';
import { holdingsIn } from './holdings';
import { inScratch, type Score } from './score';
import { GAMES } from '../../electron/games/registry';

const REASONS = { full: 'the disk is full', 'read-only': 'the folder is read-only' };
type Trouble = keyof typeof REASONS;

/** The mount is in a namespace of its own: it needs no root, and goes when the program ends. */
const withSmallDisk = (folder: string, ...program: string[]) =>
  spawnSync('unshare', ['-Urm', 'sh', '-c', 'mount -t tmpfs -o size=1m none "$0" && exec "$@"', folder, ...program], {
    encoding: 'utf8',
    timeout: 120_000,
  });

export function fillDisk(score: Score) {
  return inScratch(async (folder) => {
    const probe = withSmallDisk(folder, 'true');
    if (probe.status !== 0) {
      const why = probe.error?.message ?? probe.stderr.trim();
      return score.skip(`the full and the read-only disk, which need Linux with user namespaces (${why}).`);
    }
    for (const trouble of Object.keys(REASONS)) {
      await score.check(`a ${trouble} disk`, async () => {
        const { status, stderr } = withSmallDisk(folder, process.execPath, process.argv[1], trouble, folder);
        assert.equal(status, 0, stderr);
      });
    }
    console.log('Played on a real 1 MB file system, full and read-only.');
  });
}

/** Gives the way to put it right. */
function cause(trouble: Trouble, folder: string) {
  if (trouble === 'read-only') {
    const remount = (mode: string) => execFileSync('mount', ['-o', `remount,bind,${mode}`, folder]);
    remount('ro');
    return () => remount('rw');
  }
  const ballast = join(folder, 'ballast');
  assert.throws(() => appendFileSync(ballast, Buffer.alloc(2 ** 21)), { code: 'ENOSPC' });
  return () => unlinkSync(ballast);
}

export async function onSmallDisk(trouble: Trouble, folder: string) {
  const { store, session, campaigns, ask, play, keep } = await sessionOn(new Store(folder, GAMES));
  const { id } = await ask('scuffle.example');
  const campaign = session.campaign.saved.id;
  const point = await keep('At the start');
  await play(3);
  await store.idle();
  const savedIn = async (root: string) => {
    const reader = new Store(root, GAMES);
    const holdings = await holdingsIn(reader);
    await reader.idle();
    return holdings;
  };
  const before = await savedIn(folder);

  // A save would otherwise find room by dropping the previous one.
  unlinkSync(join(folder, previousFile(gameFile(campaign, id))));
  const putRight = cause(trouble, folder);
  await play(10);
  const scenario = await ask('scenario.create', {});
  await store.flush();
  const latest = await holdingsIn(store);
  assert.notDeepEqual(latest.get(campaign), before.get(campaign));
  assert.deepEqual(store.status, { is: 'failed', reason: REASONS[trouble] });
  assert.deepEqual(await savedIn(folder), before, 'The last good save must stay whole.');
  const refusal = new RegExp(REASONS[trouble]);
  await assert.rejects(keep('No room'), refusal);
  await assert.rejects(ask('points.restore', { id: point }), refusal);
  await assert.rejects(ask('picture.add', { webp: webp('x'.repeat(1000)).toString('base64') }), refusal);

  await inScratch(async (elsewhere) => {
    const rescue = await campaigns.exportTo(campaign, join(elsewhere, 'rescue.zip'), 'whole');
    const other = await sessionOn(new Store(elsewhere, GAMES));
    await other.ask('campaign.import', rescue);
    assert.deepEqual((await holdingsIn(other.store)).get(campaign), latest.get(campaign));
    assert.deepEqual(await other.ask('scenario.open', { id: scenario }), await ask('scenario.open', { id: scenario }));
    await other.store.idle();
  });

  putRight();
  while (store.status.is !== 'saved') await wait(50);
  assert.deepEqual(await savedIn(folder), latest);
}
