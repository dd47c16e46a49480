import { isDeepStrictEqual } from 'node:util';
import type { ArmiesChange } from '#shared/armies/changes';
import { armies as armiesSchema, type Armies } from '#shared/armies/model';
import type { ArmiesView } from '#shared/armies/views';
import { forEachSide } from '#shared/battle/terms';
import type { OpenCampaign } from '../../session/open-campaign';
import type { Session } from '../../session/session';
import { carryItems } from './carry-over';
import { changeArmies } from './changes';
import type { Ledger } from './ledger';
import { currentRecords } from './records';
import { standingOf } from './standings';

type History = Record<'earlier' | 'later', Armies[]>;

/** The open campaign's armies and games. With no campaign, there are none of either. */
export async function ledgerOf(session: Session): Promise<Ledger> {
  const games = new Map((await session.games()).map((game) => [game.id, game]));
  return { armies: session.campaign?.saved.armies ?? armiesSchema.parse({}), games };
}

/** The Armies screen's view and its edits. */
export class StandingArmies {
  readonly #histories = new WeakMap<OpenCampaign, History>();

  constructor(private readonly session: Session) {}

  open(): Promise<ArmiesView> {
    if (this.session.campaign) this.#histories.delete(this.session.campaign);
    return this.#view();
  }

  async change(change: ArmiesChange): Promise<ArmiesView> {
    const campaign = this.session.needCampaign();
    const ledger = await ledgerOf(this.session);
    const armies = changeArmies(ledger, change, new Date().toISOString());
    if (!isDeepStrictEqual(armies, ledger.armies)) {
      this.session.editCampaign(() => ({ armies }));
      this.#histories.set(campaign, { earlier: [...this.#history.earlier, ledger.armies], later: [] });
    }
    return this.#view();
  }

  travel(from: keyof History, to: keyof History): Promise<ArmiesView> {
    const { campaign } = this.session;
    const armies = this.#history[from].pop();
    if (campaign && armies) {
      this.#history[to].push(campaign.saved.armies);
      this.session.editCampaign(() => ({ armies }));
    }
    return this.#view();
  }

  get #history(): History {
    const { campaign } = this.session;
    return (campaign && this.#histories.get(campaign)) ?? { earlier: [], later: [] };
  }

  async #view(): Promise<ArmiesView> {
    const ledger = await ledgerOf(this.session);
    return {
      campaign: this.session.campaignName,
      names: ledger.armies.names,
      units: currentRecords(ledger),
      carriesDamage: ledger.armies.carriesDamage,
      standings: forEachSide((side) => standingOf(ledger, side)),
      carryOvers: carryItems(ledger),
      canUndo: this.#history.earlier.length > 0,
      canRedo: this.#history.later.length > 0,
    };
  }
}
