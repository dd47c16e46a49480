import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { moveDurably, writeDurably } from '../durable-file';
import { CAMPAIGNS, newId } from '../layout';
import { parseWithinLimits } from '../limits';
import type { Store } from '../store';
import { freeIdAndName } from './free-name';
import { explaining } from './disk-faults';
import { CAMPAIGN, jsonBytes, type Files } from './format';

/** Beside the campaigns, so that moving among them is one rename on one disk. */
const STAGING = 'staging';

export interface Installed {
  id: string;
  name: string;
  /** Its id or its name was taken. */
  isCopy: boolean;
}

/** Adds checked files as a new campaign. It appears whole or not at all, and never in the place of another. */
export async function installCampaign(store: Store, id: string, files: Files): Promise<Installed> {
  const json = parseWithinLimits(files.get(CAMPAIGN) ?? new Uint8Array());
  const campaign = z.looseObject({ name: z.string() }).parse(json);
  const free = await freeIdAndName(store, id, campaign.name);
  const named = new Map(files).set(CAMPAIGN, jsonBytes({ ...campaign, name: free.name }));

  const staging = join(store.root, STAGING);
  const draft = join(staging, newId());
  const sweep = () => rm(staging, { recursive: true, force: true }).catch(() => undefined);
  const stageAndMove = async (): Promise<void> => {
    for (const [path, bytes] of named) await writeDurably(join(draft, path), bytes);
    await moveDurably(draft, join(store.root, CAMPAIGNS, free.id));
  };
  // What a crash left behind goes first, as its room may be needed.
  await sweep();
  await stageAndMove()
    .catch(explaining(`The campaign cannot be written to ${store.root}`, 'Put that right and try again.'))
    .finally(sweep);
  return { ...free, isCopy: free.id !== id || free.name !== campaign.name };
}
