import type { Request } from '#shared/api/requests';
import { forEachSide } from '#shared/battle/terms';
import type { Difference, RefereeEntry } from '#shared/campaign/ledger';
import type { GameView } from '#shared/campaign/views';
import { hasFlag, type FlagChange } from '#shared/flags';
import { AS_REFEREE, isReferee } from '#shared/game/viewer';
import type { Direction } from '#shared/history';
import type { Place, Plan } from '#shared/plan/model';
import type { PlanProgress, PlanView, Sequel } from '#shared/plan/views';
import { LoadedGame } from '../../games/loaded-game';
import type { Session } from '../../session/session';
import type { Store } from '../../storage/store';
import { noteProgress } from '../amendments';
import { fitToField, lostTroops } from '../armies/fit';
import { labelsIn } from '../histories';
import { chartOf } from './chart';
import { flagsOf } from './flags';
import { gameAt, statusOf } from './progress';
import { confirmed, sequelOf, takenBack } from './sequel';

const NO_PLAN: Plan = { map: { is: 'stars', seed: 0 }, places: [], secretFlags: [] };

/** What the referee does with the open campaign's plan and flags. */
export class Planner {
  constructor(
    private readonly session: Session,
    private readonly store: Store,
  ) {}

  open(): PlanView | null {
    return isReferee(this.session.viewer) ? this.#view : null;
  }

  flags(): FlagChange[] {
    return isReferee(this.session.viewer) ? this.#progress.flags.map(({ flag, on }) => ({ flag, on })) : [];
  }

  save({ plan, label, merge }: Request<'plan.save'>): PlanProgress {
    this.#needReferee();
    this.session.needCampaign().edit('plan', { plan }, { label, merge });
    return this.#progress;
  }

  travel(direction: Direction): PlanView {
    this.#needReferee();
    this.session.campaign?.travel('plan', direction);
    return this.#view;
  }

  setFlag({ atHome, ...change }: Request<'plan.set-flag'>): PlanProgress {
    const isNews = hasFlag(this.session.ledger.state.flags, change.flag) !== change.on;
    return this.#byHand(isNews ? [{ is: 'flag-set', ...change }] : [], `${change.on ? 'Set' : 'Clear'} a flag`, atHome);
  }

  setOpen({ place, open }: Request<'plan.set-open'>): PlanProgress {
    const isNews = (statusOf(this.session.ledger, this.#place(place)) === 'open') !== open;
    return this.#byHand(isNews ? [{ is: 'place-opened', place, open }] : [], `${open ? 'Open' : 'Close'} a place`);
  }

  confirm({ place, outcome, atHome }: Request<'plan.confirm'>): PlanProgress {
    return this.#enter(confirmed(this.session.ledger, this.#place(place), outcome), 'Confirm what follows', atHome);
  }

  takeBack(place: string): PlanProgress {
    return this.#enter(takenBack(this.session.ledger, place), 'Take back what follows');
  }

  sequel(): Sequel | null {
    const { session } = this;
    if (!session.isPlaying || !isReferee(session.viewer)) return null;
    const place = this.#plan.places.find(({ id }) => id === session.game.metadata.place);
    const game = place && gameAt(session.ledger, place);
    return place && game?.id === session.game.id && game.ending !== null
      ? sequelOf(this.#plan, session.ledger, place)
      : null;
  }

  play({ place: id, tape = false }: Request<'plan.play'>): Promise<GameView> {
    const { session } = this;
    const { ledger } = session;
    const place = this.#place(id);
    const started = gameAt(ledger, place);
    if (started) return session.openGame(started.id);
    if (statusOf(ledger, place) !== 'open') throw new Error('That place is not open. Open it on the plan first.');
    const kind = place.game && this.store.games.get(place.game.kind);
    if (!kind?.prepared) throw new Error('That place holds no game yet. Prepare one on the plan.');
    const { flags, armies, houseRules } = ledger.state;
    const fit = forEachSide((side) => fitToField(ledger, side));
    const lost = forEachSide((side) => lostTroops(ledger, side));
    const context = { flags, party: ledger.party, armies, fit, lost, houseRules, tape, notes: place.notes };
    const state = kind.prepared.start(place.game?.prepared, context);
    return session.startGame(place.name.trim() || 'A game', LoadedGame.start(kind, state), { place: id });
  }

  get #plan(): Plan {
    return this.session.campaign?.saved.plan ?? NO_PLAN;
  }

  get #view(): PlanView {
    return { plan: this.session.campaign?.saved.plan ?? null, ...this.#progress };
  }

  get #progress(): PlanProgress {
    const { ledger, campaign } = this.session;
    const plan = this.#plan;
    const progressAt = (place: Place) => ({
      id: place.id,
      game: gameAt(ledger, place)?.id ?? null,
      sequel: sequelOf(plan, ledger, place),
    });
    return {
      chart: chartOf(plan, ledger, AS_REFEREE),
      places: plan.places.map(progressAt),
      flags: flagsOf(this.store.games, plan, ledger),
      labels: labelsIn(campaign?.saved, 'plan'),
    };
  }

  #place(id: string): Place {
    const place = this.#plan.places.find((each) => each.id === id);
    if (!place) throw new Error('That place is no longer in the plan.');
    return place;
  }

  /** For any request whose reply holds the plan's secrets. */
  #needReferee(): void {
    if (!isReferee(this.session.viewer)) throw new Error('The plan is hidden. Show the secrets to change it.');
  }

  #byHand(differences: Difference[], label: string, atHome = false): PlanProgress {
    const { ledger } = this.session.needCampaign();
    const added = differences.length > 0 ? [{ order: ledger.nextOrder(), differences }] : [];
    return this.#enter([...ledger.stored.ledger.plan, ...added], label, atHome);
  }

  #enter(progress: RefereeEntry[], label: string, atHome = false): PlanProgress {
    this.#needReferee();
    const campaign = this.session.needCampaign();
    const before = campaign.saved.ledger.plan;
    campaign.edit('plan', { progress }, { label });
    if (atHome) noteProgress(this.session, before, label);
    return this.#progress;
  }
}
