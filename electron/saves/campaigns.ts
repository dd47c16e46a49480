import { campaign as schema, fileId, type Campaign } from '#shared/campaign/model';
import { campaignFile, CAMPAIGNS, newId } from './layout';
import type { Store } from './store';

export type SavedCampaign = Campaign & { id: string };

export const blankCampaign = (name: string): Campaign => schema.parse({ name, createdAt: new Date().toISOString() });

export function saveCampaign(store: Store, { id, ...campaign }: SavedCampaign): void {
  store.write(campaignFile(id), campaign);
}

export function createCampaign(store: Store, name: string): SavedCampaign {
  const campaign = { ...blankCampaign(name), id: newId() };
  saveCampaign(store, campaign);
  return campaign;
}

/** Every campaign that can be read, newest first, and why the others cannot. */
export async function listCampaigns(store: Store): Promise<{ campaigns: SavedCampaign[]; problems: string[] }> {
  const campaigns: SavedCampaign[] = [];
  const problems: string[] = [];
  for (const id of await store.list(CAMPAIGNS)) {
    if (!fileId.safeParse(id).success) continue;
    const read = await store.read(campaignFile(id), schema);
    if (!read.ok) problems.push(read.error);
    else if (read.value) campaigns.push({ ...read.value, id });
  }
  return { campaigns: campaigns.sort((a, b) => b.createdAt.localeCompare(a.createdAt)), problems };
}
