// Keeps dated exports in a folder that the referee names, so that losing this disk does not lose the campaigns.
import { rm, stat } from 'node:fs/promises';
import { basename, isAbsolute, join, relative } from 'node:path';
import { z } from 'zod';
import type { SecondFolderView } from '#shared/api/archive';
import { nightOf } from '#shared/campaign/journal';
import { fileId } from '#shared/campaign/model';
import { messageOf } from '#shared/result';
import { moment } from '#shared/schemas';
import { safeFileName } from '../storage/archive/file-name';
import { EXTENSION } from '../storage/archive/format';
import { listCampaigns, type SavedCampaign } from '../storage/campaigns';
import { hashOf } from '../storage/hash';
import { fileIn, isWork, SECOND_FOLDER, THE_LIBRARY, workAt, workOf } from '../storage/layout';
import { Settings } from '../storage/settings';
import type { Store } from '../storage/store';
import { askForFolder } from '../windows/dialogs';
import type { CampaignFiles } from './campaign-files';
import type { Session } from './session';

const COPIES_KEPT = 5;
/** A night is over once nothing has been saved for this long. */
const QUIET_MS = 60 * 60 * 1000;

const copy = z.object({
  file: z.string().refine((file) => basename(file) === file && file.endsWith(`.${EXTENSION}`)),
  at: moment,
  games: z.int(),
  isWhole: z.boolean(),
  /** What the campaign's files and the library's were like. */
  stamp: z.string(),
  libraryStamp: z.string(),
});
type Copy = z.infer<typeof copy>;

const saved = z.object({
  folder: z.string().nullable().default(null),
  wasOffered: z.boolean().default(false),
  /** The files that this computer wrote there, newest first, by campaign. No other file is ever removed. */
  copies: z.record(fileId, z.array(copy)).default({}),
});

/** One for each of the last few nights. A copy with more in it than the newest stays, in case that is a loss. */
function stillWanted(newest: Copy, older: readonly Copy[]): Copy[] {
  const whole = newest.isWhole ? undefined : older.find(({ isWhole }) => isWhole);
  const earlierNights = older.filter(({ at }) => nightOf(at) !== nightOf(newest.at)).slice(0, COPIES_KEPT - 1);
  const fullest = older.toSorted((a, b) => b.games - a.games).find(({ games }) => games > newest.games);
  return [newest, ...older.filter((other) => [...earlierNights, fullest, whole].includes(other))];
}

export class SecondFolder {
  #settings: Promise<Settings<z.infer<typeof saved>>> | undefined;
  #failure: string | null = null;
  #copying: Promise<void> = Promise.resolve();
  #quiet: NodeJS.Timeout | undefined;
  #hasCaughtUp = false;

  constructor(
    private readonly store: Store,
    private readonly session: Session,
    private readonly campaigns: CampaignFiles,
  ) {
    store.onWritten.add((path) => {
      if (workAt(path)) (this.#quiet ??= setTimeout(() => void this.copyChanges(), QUIET_MS).unref()).refresh();
    });
  }

  /** The first call also makes up for a night that ended in a crash, or with the folder unplugged. */
  async view(): Promise<SecondFolderView> {
    if (!this.#hasCaughtUp || this.#failure !== null) {
      this.#hasCaughtUp = true;
      await this.copyChanges();
    }
    return this.#view();
  }

  async choose(): Promise<SecondFolderView> {
    const folder = await askForFolder('Choose a second folder for copies');
    return folder === null ? this.#view() : this.use(folder);
  }

  /** Null stops the copying, or declines the offer. The copies that were made stay. */
  async use(folder: string | null): Promise<SecondFolderView> {
    const within = folder === null ? '..' : relative(this.store.root, folder);
    if (!within.startsWith('..') && !isAbsolute(within)) {
      throw new Error('That is in the data folder itself. Choose a stick, another disk or a synced folder.');
    }
    await this.#copying;
    const settings = await this.#load();
    settings.change({ folder, wasOffered: true, ...(folder !== settings.values.folder && { copies: {} }) });
    return this.copyNow();
  }

  async copyNow(): Promise<SecondFolderView> {
    await this.copyChanges();
    return this.#view();
  }

  /** Exports each campaign that has changed since its last copy. It never rejects: the home screen shows a failure. */
  copyChanges(): Promise<void> {
    return (this.#copying = this.#copying
      .then(() => this.#copyAll())
      .catch((error: unknown) => void (this.#failure = messageOf(error))));
  }

  /** Start-up does not need it. */
  #load(): Promise<Settings<z.infer<typeof saved>>> {
    return (this.#settings ??= Settings.loadFile(this.store, SECOND_FOLDER, saved));
  }

  async #view(): Promise<SecondFolderView> {
    const { folder, wasOffered, copies } = (await this.#load()).values;
    const games = folder === null && !wasOffered ? await this.session.games() : [];
    const nights = new Set(games.flatMap((game) => game.nights.map(({ at }) => nightOf(at))));
    const lastAt = copies[this.session.campaign?.saved.id ?? '']?.[0]?.at ?? null;
    return { folder, lastAt, failure: this.#failure, isOffered: nights.size >= 2 };
  }

  async #stampOf(owner: string): Promise<string> {
    const { file, folders } = workOf(owner);
    const names = [file];
    for (const folder of folders) {
      names.push(...(await this.store.list(fileIn(owner, folder))).map((name) => `${folder}/${name}`).filter(isWork));
    }
    // A file that could not be saved has no stamp, and always counts as changed.
    const stampOf = async (path: string) => (this.store.unsaved.includes(path) ? Date.now() : this.store.stamp(path));
    const stamps = await Promise.all(names.sort().map((name) => stampOf(fileIn(owner, name))));
    return hashOf(Buffer.from(JSON.stringify([names, stamps])));
  }

  async #copyAll(): Promise<void> {
    const settings = await this.#load();
    const { folder } = settings.values;
    const failures: string[] = [];
    if (folder !== null) {
      await this.store.flush();
      const libraryStamp = await this.#stampOf(THE_LIBRARY);
      for (const campaign of (await listCampaigns(this.store)).campaigns) {
        const [last] = settings.values.copies[campaign.id] ?? [];
        const stamp = await this.#stampOf(campaign.id);
        const isOpen = campaign.id === this.session.campaign?.saved.id;
        if (last?.stamp === stamp && (!isOpen || last.libraryStamp === libraryStamp)) continue;
        // A stick's folder must not be made anew on this disk while the stick is out.
        if (!(await stat(folder).catch(() => null))?.isDirectory()) {
          throw new Error(`${folder} cannot be found. Plug its drive in, or choose another folder.`);
        }
        await this.#copy(folder, campaign, { stamp, libraryStamp }).catch((error: unknown) =>
          failures.push(messageOf(error)),
        );
      }
    }
    this.#failure = failures[0] ?? null;
  }

  async #copy(
    folder: string,
    { id, name }: SavedCampaign,
    stamps: Pick<Copy, 'stamp' | 'libraryStamp'>,
  ): Promise<void> {
    const settings = await this.#load();
    const now = new Date();
    // The Swedish form of a date is the ISO one, in local time.
    const stem = `${safeFileName(name)} ${now.toLocaleDateString('sv')}`;
    let file = `${stem}.${EXTENSION}`;
    for (let number = 2; await stat(join(folder, file)).catch(() => null); number++)
      file = `${stem} (${number}).${EXTENSION}`;
    const { games, problems } = await this.campaigns.exportTo(id, join(folder, file), 'whole');
    const older = (settings.values.copies[id] ?? []).filter((other) => other.file !== file);
    const wanted = stillWanted(
      { file, at: now.toISOString(), games, isWhole: problems.length === 0, ...stamps },
      older,
    );
    settings.change({ copies: { ...settings.values.copies, [id]: wanted } });
    for (const other of older) if (!wanted.includes(other)) await rm(join(folder, other.file), { force: true });
  }
}
