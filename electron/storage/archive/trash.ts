import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { trashKey, type Trashed } from '#shared/api/archive';
import { moveDurably } from '../durable-file';
import { CAMPAIGNS } from '../layout';
import type { Store } from '../store';
import { freeIdAndName } from './free-name';
import { explaining } from './disk-faults';
import { CAMPAIGN } from './format';

const TRASH = 'trash';
const EMPTYING = 'trash-emptying';
const TRY_AGAIN = 'Close any program that has its folder open, and try again.';

/** A folder's name holds the id and the time, so that deleting is one rename and no file has to change with it. */
function partsOf(key: string): { id: string; deletedAt: string } {
  const [id = '', time] = key.split('.');
  return { id, deletedAt: new Date(Number(time)).toISOString() };
}

async function nameOf(store: Store, key: string): Promise<string> {
  const read = await store.read({ schema: z.object({ name: z.string() }) }, join(TRASH, key, CAMPAIGN));
  return (read.ok ? read.value?.name : null) ?? partsOf(key).id;
}

/** Moves a campaign's whole folder to the trash, and gives the key that brings it back. */
export async function trashCampaign(store: Store, id: string): Promise<string> {
  // A write that is still queued would miss the move, and then make the old folder again.
  await store.idle();
  if (store.status.is === 'failed') {
    throw new Error(
      `The campaign was not deleted: the latest changes are not saved, because ${store.status.reason}. Try again once they are.`,
    );
  }
  const key = `${id}.${Date.now()}`;
  await moveDurably(join(store.root, CAMPAIGNS, id), join(store.root, TRASH, key)).catch(
    explaining('The campaign cannot be moved to the trash', TRY_AGAIN),
  );
  return key;
}

/** The latest deleted first. */
export async function listTrash(store: Store): Promise<Trashed[]> {
  const keys = (await store.list(TRASH)).filter((key) => trashKey.safeParse(key).success);
  const trashed = keys.map(async (key) => ({ key, deletedAt: partsOf(key).deletedAt, name: await nameOf(store, key) }));
  return (await Promise.all(trashed)).sort((a, b) => b.deletedAt.localeCompare(a.deletedAt));
}

/** Gives its id, and the name that it should take: new ones if another campaign has taken them meanwhile. */
export async function bringBack(store: Store, key: string): Promise<{ id: string; name: string }> {
  const { id, name } = await freeIdAndName(store, partsOf(key).id, await nameOf(store, key));
  await moveDurably(join(store.root, TRASH, key), join(store.root, CAMPAIGNS, id)).catch(
    explaining('The campaign cannot be brought back', TRY_AGAIN),
  );
  return { id, name };
}

/** Erases the campaigns that the referee was shown. Each leaves the trash first, so a crash leaves no half of one there. */
export async function eraseFromTrash(store: Store, keys: readonly string[]): Promise<void> {
  const emptying = join(store.root, EMPTYING);
  const erase = async (): Promise<void> => {
    for (const key of keys) await moveDurably(join(store.root, TRASH, key), join(emptying, key));
    await rm(emptying, { recursive: true, force: true, maxRetries: 5 });
  };
  await erase().catch(explaining('The trash cannot be emptied', TRY_AGAIN));
}
