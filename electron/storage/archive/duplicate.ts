import type { Store } from '../store';
import { gatherCampaign } from './gather';
import { installCampaign, type Installed } from './install';

/** Copies all that an export would hold. Restore points stay with the original. */
export async function duplicateCampaign(store: Store, id: string): Promise<Installed & { problems: string[] }> {
  const { files, leftOut } = await gatherCampaign(store, id);
  return { ...(await installCampaign(store, id, files)), problems: leftOut.map(({ why }) => why) };
}
