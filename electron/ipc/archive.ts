import type { HomeView } from '#shared/campaign/views';
import type { Handlers } from '#shared/ipc';
import type { ARCHIVE_REQUESTS, CampaignList, Exported } from '#shared/requests/archive';
import type { Desk } from '../desk/desk';
import type { OpenCampaign } from '../desk/open-campaign';
import { duplicateCampaign } from '../saves/archive/duplicate';
import { exportCampaign } from '../saves/archive/export';
import { importCampaign } from '../saves/archive/import';
import { bringBack, eraseFromTrash, listTrash, trashCampaign } from '../saves/archive/trash';
import { listCampaigns } from '../saves/campaigns';
import { askWhatToImport, askWhereToExport } from './dialogs';

function openOn({ campaign }: Desk): OpenCampaign {
  if (!campaign) throw new Error('No campaign is open.');
  return campaign;
}

/** Exports the open campaign to where the referee chooses. Null if the dialog is cancelled. */
export async function exportWithDialog(desk: Desk): Promise<Exported | null> {
  const { id, name } = openOn(desk).saved;
  const file = await askWhereToExport(name);
  return file === null ? null : exportCampaign(desk.store, id, file);
}

export function archiveHandlers(desk: Desk): Pick<Handlers, keyof typeof ARCHIVE_REQUESTS> {
  const { store } = desk;

  async function list(): Promise<CampaignList> {
    const { campaigns } = await listCampaigns(store);
    return {
      campaigns: campaigns.map(({ id, name, createdAt, archived }) => ({ id, name, createdAt, archived })),
      trash: await listTrash(store),
    };
  }

  async function takeOut(id: string, changes: { name?: string } = {}): Promise<HomeView> {
    await desk.openCampaign(id);
    openOn(desk).update({ ...changes, archived: false });
    return desk.home();
  }

  async function turnToAnother(): Promise<HomeView> {
    desk.closeCampaign();
    const next = (await listCampaigns(store)).campaigns.find(({ archived }) => !archived);
    if (next) await desk.openCampaign(next.id);
    return desk.home();
  }

  return {
    'campaign.list': list,
    'campaign.export': () => exportWithDialog(desk),
    async 'campaign.import'({ file }) {
      const chosen = file ?? (await askWhatToImport());
      if (chosen === null) return null;
      await desk.makeRestorePoint('Before an import');
      const imported = await importCampaign(store, chosen);
      return { imported, home: await takeOut(imported.id) };
    },
    async 'campaign.duplicate'() {
      const { id, problems } = await duplicateCampaign(store, openOn(desk).saved.id);
      return { problems, home: await takeOut(id) };
    },
    'campaign.archive'() {
      openOn(desk).update({ archived: true });
      return turnToAnother();
    },
    'campaign.unarchive': ({ id }) => takeOut(id),
    async 'campaign.delete'() {
      const key = await trashCampaign(store, openOn(desk).saved.id);
      return { key, home: await turnToAnother() };
    },
    async 'trash.bring-back'({ key }) {
      const { id, name } = await bringBack(store, key);
      return takeOut(id, { name });
    },
    async 'trash.empty'({ keys }) {
      await eraseFromTrash(store, keys);
      return desk.home();
    },
  };
}
