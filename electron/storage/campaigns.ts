import { campaign as schema, fileId, type Campaign } from '#shared/campaign/model';
import { messageOf } from '#shared/result';
import { campaignToFormat2 } from '../campaign/format-1/campaign';
import { faultIn, type Fault, type Read } from './fault';
import type { FileKind } from './format';
import { campaignFile, CAMPAIGNS, gamesFolder, newId, previousFile } from './layout';
import { finishRestore } from './points/switch-over';
import type { Store } from './store';

export type SavedCampaign = Campaign & { id: string };

export const CAMPAIGN_FILE: FileKind<Campaign> = { schema, migrations: { 2: campaignToFormat2 } };

export const blankCampaign = (name: string): Campaign => schema.parse({ name, createdAt: new Date().toISOString() });

export function saveCampaign(store: Store, { id, ...campaign }: SavedCampaign): void {
  store.write(campaignFile(id), campaign);
}

export function createCampaign(store: Store, name: string): SavedCampaign {
  const campaign = { ...blankCampaign(name), id: newId() };
  saveCampaign(store, campaign);
  return campaign;
}

export async function readCampaign(store: Store, id: string, from = campaignFile(id)): Promise<Read<SavedCampaign>> {
  const read = await store.read(CAMPAIGN_FILE, from);
  if (!read.ok) return read;
  return read.value ? { ok: true, value: { ...read.value, id } } : faultIn(store.root, from, 'missing');
}

/** Null for a folder with no sign of ever having held a campaign. */
async function findCampaign(store: Store, id: string, isExpected: boolean): Promise<Read<SavedCampaign> | null> {
  try {
    await finishRestore(store.root, id);
  } catch (error) {
    return faultIn(store.root, campaignFile(id), 'locked', `a restore could not be finished (${messageOf(error)})`);
  }
  const read = await readCampaign(store, id);
  if (read.ok || read.cause !== 'missing' || isExpected) return read;
  const games = await store.list(gamesFolder(id)).catch(() => []);
  return games.length > 0 || (await store.stamp(previousFile(campaignFile(id)))) !== null ? read : null;
}

/** Every campaign that can be read, newest first, and why the others cannot. `open` is missed even if its folder has gone. */
export async function listCampaigns(
  store: Store,
  open?: string,
): Promise<{ campaigns: SavedCampaign[]; faults: Fault[] }> {
  const folders = new Set([...(await store.list(CAMPAIGNS)), ...(open === undefined ? [] : [open])]);
  const ids = [...folders].filter((id) => fileId.safeParse(id).success);
  const found = (await Promise.all(ids.map((id) => findCampaign(store, id, id === open)))).filter(
    (read) => read !== null,
  );
  const campaigns = found.filter((read) => read.ok).map(({ value }) => value);
  return {
    campaigns: campaigns.sort((a, b) => b.createdAt.localeCompare(a.createdAt)),
    faults: found.filter((read) => !read.ok),
  };
}
