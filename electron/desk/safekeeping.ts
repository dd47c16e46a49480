import type { Problem, Report } from '#shared/campaign/views';
import type { PointList } from '#shared/requests/safety';
import type { SavedCampaign } from '../saves/campaigns';
import { reasonFor } from '../saves/durable-file';
import type { Fault } from '../saves/fault';
import type { GameFault } from '../saves/games';
import { campaignOf } from '../saves/layout';
import { RestorePoints } from '../saves/points/restore-points';
import { examineCampaign } from '../saves/recovery/campaign';
import { problemOf, type Finding } from '../saves/recovery/finding';
import { examineGame } from '../saves/recovery/game';
import { examinePictures, examinePoints } from '../saves/recovery/keepsakes';
import { examineLibrary } from '../saves/recovery/library';
import { examineShelves } from '../saves/recovery/shelves';
import type { Store } from '../saves/store';

/** What the home screen met on its way. */
interface Faults {
  settings: Fault | null;
  campaigns: Fault[];
  games: GameFault[];
}

/** The desk's side of restore points and recovery: what has been found, what was done, and what there is to tell. */
export class Safekeeping {
  readonly #points = new Map<string, RestorePoints>();
  readonly #upgrading = new Set<string>();
  #reports: Report[] = [];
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
      await this.pointsOf(campaign).make(`Before the upgrade to format ${store.format}`, {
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

  async list(campaign: string | undefined): Promise<PointList> {
    const shelf = campaign === undefined ? null : await this.store.chore(() => this.pointsOf(campaign).list());
    const points = shelf?.points.map(({ files, ...point }) => point) ?? [];
    return { points, failure: this.#failure, folder: this.store.root };
  }

  tell(text: string, undo?: number): void {
    this.#reports.push({ text, undo: undo ?? null });
  }

  /** Each is given once. */
  takeReports(): Report[] {
    return this.#reports.splice(0);
  }

  async examine({ settings, campaigns, games }: Faults, open: SavedCampaign | undefined): Promise<Finding[]> {
    const findings: Finding[] = settings ? [{ fault: settings, subject: 'The settings file', remedies: [] }] : [];
    // If even the copies are out of reach, the fault is still told.
    const add = async (fault: Fault, subject: string, examine: (points: RestorePoints) => Promise<Finding>) =>
      findings.push(
        await examine(this.pointsOf(campaignOf(fault.path) ?? '')).catch(() => ({ fault, subject, remedies: [] })),
      );
    for (const fault of campaigns) {
      await add(fault, 'A campaign', (points) =>
        examineCampaign(points, fault, points.campaign === open?.id ? open : undefined),
      );
    }
    for (const fault of games) await add(fault, 'A game', (points) => examineGame(points, fault));
    return [...findings, ...(await examineLibrary(this.store))];
  }

  /** The slower search, which the home screen does not wait for. */
  async examineKeepsakes(open: SavedCampaign | undefined): Promise<Finding[]> {
    const shelves = await examineShelves(this.store);
    if (!open) return shelves;
    const points = this.pointsOf(open.id);
    return [...(await Promise.all([examinePictures(points, open), examinePoints(points)])).flat(), ...shelves];
  }

  async check(open: SavedCampaign | undefined): Promise<Problem[]> {
    return (await this.examineKeepsakes(open)).map(problemOf);
  }

  async apply(finding: Finding | undefined, label: string): Promise<void> {
    const remedy = finding?.remedies.find((candidate) => candidate.label === label);
    if (!finding || !remedy) {
      this.tell('That file has changed since the offer was made, so nothing was done.');
      return;
    }
    const kept = await remedy.apply().catch((cause: unknown) => {
      throw new Error(`That could not be done, because ${reasonFor(cause)}. The file is as it was.`, { cause });
    });
    const aside = kept === null ? '' : ` The damaged file is kept as ${kept}.`;
    this.tell(`${finding.subject} was ${finding.fault.cause}. ${remedy.outcome}${aside}`);
  }
}
