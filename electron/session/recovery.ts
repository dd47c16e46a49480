import type { Problem, RecoveryMessage } from '#shared/campaign/views';
import type { PointList } from '#shared/api/recovery';
import { count } from '#shared/words';
import type { SavedCampaign } from '../storage/campaigns';
import { reasonFor } from '../storage/durable-file';
import type { Fault } from '../storage/fault';
import { FORMAT } from '../storage/format';
import type { GameFault } from '../storage/games';
import { campaignOf } from '../storage/layout';
import { RestorePoints } from '../storage/points/restore-points';
import { examineCampaign } from '../storage/recovery/campaign';
import { problemOf, type Diagnosis } from '../storage/recovery/diagnosis';
import { examineGame } from '../storage/recovery/game';
import { examinePictures, examinePoints } from '../storage/recovery/assets';
import { examineOpponents } from '../library/opponents-recovery';
import { examineShelves } from '../library/recovery';
import type { Store } from '../storage/store';

/** What the home screen met on its way. */
interface Faults {
  settings: Fault | null;
  campaigns: Fault[];
  games: GameFault[];
}

/** Restore points and damaged files: what has been found, what was done, and what there is to tell. */
export class Recovery {
  /** Games that would not open although their files look unchanged, as when the disk itself decays. */
  readonly suspectGames = new Set<string>();
  readonly #points = new Map<string, RestorePoints>();
  readonly #upgrading = new Set<string>();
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
  }

  pointsOf(campaign: string): RestorePoints {
    const points = this.#points.get(campaign) ?? new RestorePoints(this.store, campaign);
    this.#points.set(campaign, points);
    return points;
  }

  /** Makes an automatic point. A failure is logged and shown with the points, but stops nothing. */
  async mark(campaign: string, label: string): Promise<void> {
    try {
      await this.pointsOf(campaign).make(label);
      this.#failure = null;
    } catch (error) {
      this.#failure = `A restore point (${label}) could not be made, because ${reasonFor(error)}.`;
      this.onError(error);
    }
  }

  async makeNamed(campaign: string, name: string): Promise<void> {
    try {
      await this.pointsOf(campaign).make(name, { named: true });
    } catch (cause) {
      throw new Error(`The restore point could not be made, because ${reasonFor(cause)}.`, { cause });
    }
  }

  async restore(campaign: string, point: number): Promise<void> {
    try {
      const { label, undo, lost } = await this.pointsOf(campaign).restore(point);
      const except =
        lost.length > 0 ? ` ${count(lost.length, 'file')} had no good copy there, and did not change.` : '';
      this.tell(`The campaign is back at a restore point: ${label}.${except}`, undo);
    } catch (cause) {
      throw new Error(`The campaign could not be restored: ${reasonFor(cause).replace(/\.$/, '')}.`, { cause });
    }
  }

  async list(campaign: string | undefined): Promise<PointList> {
    const index = campaign === undefined ? null : await this.store.inBackground(() => this.pointsOf(campaign).list());
    const points = index?.points.map(({ files, ...point }) => point) ?? [];
    return { points, failure: this.#failure, folder: this.store.root };
  }

  tell(text: string, undo?: number): void {
    this.#messages.push({ text, undo: undo ?? null });
  }

  /** Each is given once. */
  takeMessages(): RecoveryMessage[] {
    return this.#messages.splice(0);
  }

  async examine({ settings, campaigns, games }: Faults, open: SavedCampaign | undefined): Promise<Diagnosis[]> {
    const diagnoses: Diagnosis[] = settings ? [{ fault: settings, subject: 'The settings file', remedies: [] }] : [];
    // If even the copies are out of reach, the fault is still told.
    const add = async (fault: Fault, subject: string, examine: (points: RestorePoints) => Promise<Diagnosis>) =>
      diagnoses.push(
        await examine(this.pointsOf(campaignOf(fault.path) ?? '')).catch(() => ({ fault, subject, remedies: [] })),
      );
    for (const fault of campaigns) {
      await add(fault, 'A campaign', (points) =>
        examineCampaign(points, fault, points.campaign === open?.id ? open : undefined),
      );
    }
    for (const fault of games) await add(fault, 'A game', (points) => examineGame(points, fault));
    return [...diagnoses, ...(await examineOpponents(this.store))];
  }

  /** The slower search, which the home screen does not wait for. */
  async examineAssets(open: SavedCampaign | undefined): Promise<Diagnosis[]> {
    const shelves = await examineShelves(this.store);
    if (!open) return shelves;
    const points = this.pointsOf(open.id);
    return [...(await Promise.all([examinePictures(points, open), examinePoints(points)])).flat(), ...shelves];
  }

  async check(open: SavedCampaign | undefined): Promise<Problem[]> {
    return (await this.examineAssets(open)).map(problemOf);
  }

  async apply(diagnosis: Diagnosis | undefined, label: string): Promise<void> {
    const remedy = diagnosis?.remedies.find((candidate) => candidate.label === label);
    if (!diagnosis || !remedy) {
      this.tell('That file has changed since the offer was made, so nothing was done.');
      return;
    }
    const kept = await remedy.apply().catch((cause: unknown) => {
      throw new Error(`That could not be done, because ${reasonFor(cause)}. The file is as it was.`, { cause });
    });
    const aside = kept === null ? '' : ` The damaged file is kept as ${kept}.`;
    this.tell(`${diagnosis.subject} was ${diagnosis.fault.cause}. ${remedy.outcome}${aside}`);
  }
}
