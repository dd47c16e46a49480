import type { CampaignList, Exported } from '#shared/api/archive';
import type { Reply } from '#shared/api/requests';
import type { HomeView } from '#shared/campaign/views';
import { duplicateCampaign } from '../storage/archive/duplicate';
import { exportCampaign, type Abridgement } from '../storage/archive/export';
import { EXTENSION } from '../storage/archive/format';
import { importCampaign } from '../storage/archive/import';
import { bringBack, listTrash, trashCampaign } from '../storage/archive/trash';
import { listCampaigns, type SavedCampaign } from '../storage/campaigns';
import { readGame } from '../storage/games';
import { campaignOf } from '../storage/layout';
import type { Store } from '../storage/store';
import { askWhatToImport, askWhereToExport } from '../windows/dialogs';
import type { Home } from './home';
import type { Session } from './session';

/** Whole campaigns: exporting, importing, copying, archiving and deleting them. */
export class CampaignFiles {
  constructor(
    private readonly store: Store,
    private readonly session: Session,
    private readonly home: Home,
  ) {}

  async list(): Promise<CampaignList> {
    const { campaigns } = await listCampaigns(this.store);
    return {
      campaigns: campaigns.map(({ id, name, createdAt, archived }) => ({ id, name, createdAt, archived })),
      trash: await listTrash(this.store),
    };
  }

  /** Exports the open campaign to where the referee chooses. Null if the dialog is cancelled. */
  async export(): Promise<Exported | null> {
    const { id, name } = this.#open;
    const file = await askWhereToExport(name);
    return file === null ? null : this.exportTo(id, file, 'used');
  }

  async exportUnplayed(): Promise<Exported | null> {
    const file = await askWhereToExport(`${this.#open.name}, unplayed`);
    return file === null ? null : this.exportUnplayedTo(file);
  }

  async exportUnplayedTo(file: string): Promise<Exported> {
    const { isOnlyCopy, unplayed } = await import('../campaign/unplayed');
    const { session } = this;
    const all = await session.games();
    const read = await Promise.all(all.filter(isOnlyCopy).map(({ id }) => readGame(this.store, this.#open.id, id)));
    const games = read.flatMap((game) => (game.ok ? game.value : []));
    const exported = await this.exportTo(
      this.#open.id,
      file,
      'used',
      await unplayed(this.#open, session.ledger, games),
    );
    return { ...exported, problems: [...exported.problems, ...read.flatMap((game) => (game.ok ? [] : game.error))] };
  }

  /** `extent` is how much of the library goes with it. */
  async exportTo(id: string, file: string, extent: 'used' | 'whole', instead?: Abridgement): Promise<Exported> {
    const { libraryGatherer } = await import('../library/export');
    return exportCampaign(this.store, id, file, { gatherLibrary: libraryGatherer(this.store, extent), instead });
  }

  /** Exports all that the disk has refused: the library with the open campaign, and any other campaign beside it. */
  async rescue(): Promise<{ files: string[]; problems: string[] } | null> {
    const { id, name } = this.session.needCampaign().saved;
    const file = await askWhereToExport(name);
    if (file === null) return null;
    const exports = [await this.exportTo(id, file, 'whole')];
    for (const other of new Set(this.store.unsaved.flatMap((path) => campaignOf(path) ?? []))) {
      if (other !== id) exports.push(await this.exportTo(other, `${file}.${other}.${EXTENSION}`, 'used'));
    }
    return { files: exports.map((each) => each.file), problems: exports.flatMap(({ problems }) => problems) };
  }

  async import(file: string | null): Promise<Reply<'campaign.import'>> {
    const chosen = file ?? (await askWhatToImport());
    if (chosen === null) return null;
    await this.session.makeRestorePoint('Before an import');
    const { addToLibrary } = await import('../library/import');
    const imported = await importCampaign(this.store, chosen, {
      addToLibrary: (files) => addToLibrary(this.store, files),
    });
    return { imported, home: await this.unarchive(imported.id) };
  }

  async duplicate(): Promise<Reply<'campaign.duplicate'>> {
    const { id, problems } = await duplicateCampaign(this.store, this.#open.id);
    return { problems, home: await this.unarchive(id) };
  }

  archive(): Promise<HomeView> {
    if (!this.session.campaign) throw new Error('No campaign is open.');
    this.session.editCampaign(() => ({ archived: true }));
    return this.#openAnother();
  }

  async unarchive(id: string, changes: { name?: string } = {}): Promise<HomeView> {
    await this.session.openCampaign(id);
    this.session.editCampaign(() => ({ ...changes, archived: false }));
    return this.home.show();
  }

  async delete(): Promise<Reply<'campaign.delete'>> {
    const key = await trashCampaign(this.store, this.#open.id);
    return { key, home: await this.#openAnother() };
  }

  async bringBack(key: string): Promise<HomeView> {
    const { id, name } = await bringBack(this.store, key);
    return this.unarchive(id, { name });
  }

  get #open(): SavedCampaign {
    if (!this.session.campaign) throw new Error('No campaign is open.');
    return this.session.campaign.saved;
  }

  async #openAnother(): Promise<HomeView> {
    this.session.closeCampaign();
    const next = (await listCampaigns(this.store)).campaigns.find(({ archived }) => !archived);
    if (next) await this.session.openCampaign(next.id);
    return this.home.show();
  }
}
