import type { PointList, PointPreview } from '#shared/api/recovery';
import type { GameSummary } from '#shared/campaign/model';
import type { Problem, RecoveryMessage } from '#shared/campaign/views';
import { capitalise } from '#shared/words';
import { libraryPreviewer, nounOf } from '../library/files';
import { examineLibrary, libraryPoints } from '../library/recovery';
import type { SavedCampaign } from '../storage/campaigns';
import { reasonFor } from '../storage/durable-file';
import type { Fault } from '../storage/fault';
import { FORMAT } from '../storage/format';
import type { GameFault } from '../storage/games';
import { campaignOf, LIBRARY_PICTURES, THE_LIBRARY, workAt } from '../storage/layout';
import { clearUndoOffer, offerUndo, undoOffered } from '../storage/points/last-restore';
import { previewPoint } from '../storage/points/preview';
import { campaignPreviewer } from '../storage/points/preview-campaign';
import { RestorePoints } from '../storage/points/restore-points';
import { isPermanent } from '../storage/points/thinning';
import { freeUnusedPictures } from '../storage/points/unused-pictures';
import { examinePictures, examinePoints } from '../storage/recovery/assets';
import { examineCampaign } from '../storage/recovery/campaign';
import { describerOf, examineConflicts, examineStrayCampaigns } from '../storage/recovery/conflicts';
import { outcomeOf, problemOf, type Diagnosis } from '../storage/recovery/diagnosis';
import { examineGame } from '../storage/recovery/game';
import { VanishedGames } from '../storage/recovery/vanished-games';
import type { Store } from '../storage/store';

/** What reading the files for the home screen found. */
interface FolderContents {
  settings: Fault | null;
  campaigns: Fault[];
  games: GameFault[];
  /** The open campaign's games that could be read. */
  listed: readonly GameSummary[];
}

/** Restore points and damaged files: what has been found, what was done, and what there is to tell. */
export class Recovery {
  /** Games that would not open although their files look unchanged, as when the disk itself decays. */
  readonly suspectGames = new Set<string>();
  readonly #points = new Map<string, RestorePoints>();
  readonly #upgrading = new Set<string>();
  /** The owners whose unused pictures have been freed since the app started. */
  readonly #tidied = new Set<string>();
  /** The library's files that have had a restore point since the app started, or a picture was last added. */
  readonly #protected = new Set<string>();
  readonly #vanished = new VanishedGames();
  #messages: RecoveryMessage[] = [];
  #failure: string | null = null;

  constructor(
    private readonly store: Store,
    private readonly onError: (error: unknown) => void,
  ) {
    const keepFile = store.beforeUpgrade;
    store.beforeUpgrade = async (path) => {
      const campaign = campaignOf(path);
      if (campaign === undefined) return keepFile(path);
      if (this.#upgrading.has(campaign)) return;
      await this.pointsOf(campaign).make(`Before the upgrade to format ${FORMAT}`, {
        named: true,
        onlyWritten: true,
      });
      return this.#upgrading.add(campaign);
    };
    store.onWritten.add((path) => this.#protect(path));
  }

  pointsOf(owner: string): RestorePoints {
    if (owner === THE_LIBRARY) return libraryPoints(this.store);
    const points = this.#points.get(owner) ?? new RestorePoints(this.store, owner);
    this.#points.set(owner, points);
    return points;
  }

  /** Makes an automatic point. A failure is logged and shown with the points, but stops nothing. */
  async mark(owner: string, label: string): Promise<void> {
    try {
      await this.pointsOf(owner).make(label);
      this.#failure = null;
    } catch (error) {
      this.#failure = `A restore point (${label}) could not be made, because ${reasonFor(error)}.`;
      this.onError(error);
    }
  }

  async makeNamed(owner: string, name: string): Promise<PointList> {
    try {
      await this.pointsOf(owner).make(name, { named: true });
    } catch (cause) {
      throw new Error(`The restore point could not be made, because ${reasonFor(cause)}.`, { cause });
    }
    return this.list(owner);
  }

  async delete(owner: string, point: number): Promise<PointList> {
    await this.pointsOf(owner).delete(point);
    if ((await undoOffered(this.store, owner))?.point === point) this.dismissUndo(owner);
    return this.list(owner);
  }

  preview(owner: string, point: number): Promise<PointPreview> {
    const previewer = owner === THE_LIBRARY ? libraryPreviewer(this.store) : campaignPreviewer(this.store, owner);
    return previewPoint(this.pointsOf(owner), point, previewer);
  }

  /** Nothing of the owner's may be unsaved, and whatever is held of it must be read again afterwards. */
  async restore(owner: string, point: number): Promise<void> {
    const what = owner === THE_LIBRARY ? 'The library' : 'The campaign';
    try {
      const isUndo = (await undoOffered(this.store, owner))?.point === point;
      const restored = await this.pointsOf(owner).restore(point);
      if (!isUndo) offerUndo(this.store, owner, what, restored);
      else {
        this.dismissUndo(owner);
        this.tell(
          `The restore is undone. ${what} is as it was before it, and any later work is in the restore points.`,
        );
      }
    } catch (cause) {
      throw new Error(`${what} could not be restored: ${reasonFor(cause).replace(/\.$/, '')}.`, { cause });
    } finally {
      this.store.outside.release(owner);
      this.#vanished.forget();
    }
  }

  async restoreLibrary(point: number): Promise<void> {
    await this.store.flush();
    const { status } = this.store;
    if (status.is === 'failed')
      throw new Error(`Nothing can be restored while changes are not saved: ${status.reason}.`);
    await this.restore(THE_LIBRARY, point);
  }

  dismissUndo(owner: string): void {
    clearUndoOffer(this.store, owner);
  }

  async list(owner: string | undefined): Promise<PointList> {
    const index = owner === undefined ? null : await this.store.inBackground(() => this.pointsOf(owner).list());
    const points = (index?.points ?? []).map((point) => {
      const { id, at, label, named } = point;
      return { id, at, label, named, isPermanent: isPermanent(point) };
    });
    return { points, failure: this.#failure, folder: this.store.root };
  }

  tell(text: string): void {
    this.#messages.push({ text, undo: null });
  }

  /** Each is given once, except that the offer to undo a restore stands until it is used or dismissed. */
  async takeMessages(campaign: string | undefined): Promise<RecoveryMessage[]> {
    const offers = [...(campaign === undefined ? [] : [campaign]), THE_LIBRARY].map(async (owner) => {
      const offer = await undoOffered(this.store, owner);
      return offer ? [{ text: offer.text, undo: { id: offer.point, isLibrary: owner === THE_LIBRARY } }] : [];
    });
    return [...(await Promise.all(offers)).flat(), ...this.#messages.splice(0)];
  }

  /** The quick search for faults, which the home screen waits for. */
  async examine(
    { settings, campaigns, games, listed }: FolderContents,
    open: SavedCampaign | undefined,
  ): Promise<Diagnosis[]> {
    this.store.outside.warn(null);
    // No editor is open on the home screen.
    this.store.outside.release(THE_LIBRARY);
    const diagnoses: Diagnosis[] = settings ? [{ fault: settings, subject: 'The settings file', remedies: [] }] : [];
    const vanished = this.#vanished.examine(this.store.root, open?.id, listed, games);
    // If even the copies are out of reach, the fault is still told.
    const add = async (fault: Fault, subject: string, examine: (points: RestorePoints) => Promise<Diagnosis>) =>
      diagnoses.push(
        await examine(this.pointsOf(campaignOf(fault.path) ?? '')).catch(() => ({ fault, subject, remedies: [] })),
      );
    for (const fault of campaigns) {
      await add(fault, 'A campaign', (points) =>
        examineCampaign(points, fault, points.owner === open?.id ? open : undefined),
      );
    }
    for (const fault of games) await add(fault, 'A game', (points) => examineGame(points, fault));
    return [...vanished, ...diagnoses];
  }

  /** The slower search, which the home screen does not wait for. */
  async examineAssets(open: SavedCampaign | undefined): Promise<Diagnosis[]> {
    const { store } = this;
    const everywhere = [...(await examineStrayCampaigns(store)), ...(await examineLibrary(store))];
    if (!open) return everywhere;
    const points = this.pointsOf(open.id);
    const conflicts = await examineConflicts(store, open.id, describerOf(store, open.id));
    return [...conflicts, ...(await examinePictures(points, open)), ...(await examinePoints(points)), ...everywhere];
  }

  /** Runs once the home screen is idle, which is also the time to keep the library and to free pictures. */
  async check(open: SavedCampaign | undefined): Promise<Problem[]> {
    const problems = (await this.examineAssets(open)).map(problemOf);
    void this.mark(THE_LIBRARY, 'The library was edited');
    for (const owner of [THE_LIBRARY, ...(open ? [open.id] : [])]) {
      if (problems.length > 0 || this.#tidied.has(owner)) continue;
      this.#tidied.add(owner);
      freeUnusedPictures(this.pointsOf(owner)).catch(this.onError);
    }
    return problems;
  }

  async apply(diagnosis: Diagnosis | undefined, label: string): Promise<void> {
    const remedy = diagnosis?.remedies.find((candidate) => candidate.label === label);
    if (!diagnosis || !remedy) {
      this.tell('That file has changed since the offer was made, so nothing was done.');
      return;
    }
    await this.store.flush();
    // The remedy sets the file aside before it replaces it.
    await this.store.outside.accept(diagnosis.fault.path);
    const kept = await remedy.apply().catch((cause: unknown) => {
      throw new Error(`That could not be done, because ${reasonFor(cause)}. The file is as it was.`, { cause });
    });
    this.tell(outcomeOf(diagnosis, remedy, kept));
  }

  /** What is new in the library gets a good copy at once. Further edits get theirs on the home screen. */
  #protect(path: string): void {
    if (path.startsWith(LIBRARY_PICTURES)) this.#protected.clear();
    const file = workAt(path);
    if (file?.owner !== THE_LIBRARY || this.#protected.has(path)) return;
    this.#protected.add(path);
    void this.mark(THE_LIBRARY, capitalise(`a ${nounOf(file.name)} was saved`));
  }
}
