import { untrack } from 'svelte';
import type { SideOrder, SideTrial, SideView, TrialResults } from '#shared/battle/side-play';
import type { Figure } from '#shared/battle/views';
import type { Point } from '#shared/geometry/points';
import type { Seat } from '../seat.svelte';
import { afterPicking, afterTapping, NOTHING, surviving, trialOf, type Draft } from './draft';

export type SideSeat = Seat<SideView, SideOrder, SideTrial>;

type Attack = Extract<SideOrder, { do: 'attack' }>;

const PATIENCE_MS = 800;

const subjectOf = (trial: SideTrial): string => [trial.try, 'unit' in trial ? trial.unit : ''].join();

/** A side at its device: what it has in hand, what the laptop says of that, and the orders that it gives. */
export class SidePlay {
  draft = $state.raw<Draft>(NOTHING);
  /** Of a choice: the option that is picked, and not yet confirmed. */
  option = $state<number | null>(null);
  /** The player has real dice or a real card to type. */
  typing = $state(false);
  /** An order has gone unanswered for long enough that it must be waiting for the referee's dice or choice. */
  #isSettling = $state(false);
  /** What is in hand has been put to the referee. */
  #isPut = $state(false);
  /** The draft is shown although the side is being asked something. */
  #isPeeking = $state(false);
  /** The attack that has been ordered, and how its dice are to come. */
  #ordered: { turn: number; attack: Attack; dice: 'rolled' | 'typed' } | null = null;
  #answered = $state.raw<{ trial: SideTrial; result: unknown } | null>(null);
  #isAsking = false;
  readonly #trial = $derived.by(() => trialOf(this.view, this.draft));

  /** For a component to call as it is set up. */
  constructor(readonly seat: SideSeat) {
    const asked = $derived(JSON.stringify(this.view.ask));
    let lastAsked: string | undefined;
    $effect.pre(() => {
      const { view } = this;
      untrack(() => (this.draft = surviving(view, this.draft)));
    });
    $effect.pre(() => {
      if (asked === lastAsked) return;
      lastAsked = asked;
      [this.option, this.typing, this.#isPeeking] = [null, false, false];
    });
    $effect(() => {
      this.#isSettling = false;
      const timer = seat.busy ? setTimeout(() => (this.#isSettling = true), PATIENCE_MS) : undefined;
      return () => clearTimeout(timer);
    });
    $effect(() => {
      // An order's view comes ahead of its reply, which usually ends the draft.
      if (this.#trial && !seat.busy) untrack(() => void this.#ask());
    });
    $effect(() => {
      const { ask, shown } = this.view;
      const isDeclared = ask?.kind === 'roll' && shown.action?.kind === 'attack';
      if (isDeclared && !seat.busy) untrack(() => this.#rollAttack());
    });
  }

  get view(): SideView {
    return this.seat.view;
  }

  /** What the side is asked, unless it is looking at something else for the moment. */
  get ask(): SideView['ask'] {
    return this.#isPeeking && this.draft.is !== 'nothing' ? null : this.view.ask;
  }

  /** The order has been given, and the next step is the referee's. */
  get isGiven(): boolean {
    return this.#isSettling || (this.#isPut && this.seat.waiting.length > 0);
  }

  /** Whether `tried` is about the draft as it is now. */
  get isTried(): boolean {
    return this.#answered?.trial === this.#trial;
  }

  /** The latest answer about the draft's subject. It stays until the next one comes, so that nothing flickers. */
  tried<Kind extends SideTrial['try']>(kind: Kind): TrialResults[Kind] | null {
    const [answered, trial] = [this.#answered, this.#trial];
    const isAbout = answered && trial?.try === kind && subjectOf(answered.trial) === subjectOf(trial);
    return isAbout ? (answered.result as TrialResults[Kind]) : null;
  }

  take(draft: Draft): void {
    [this.draft, this.#isPeeking, this.#isPut] = [draft, true, false];
  }

  /** One step back: from an order to its unit, and from there to nothing. */
  readonly back = (): void => {
    const { draft } = this;
    const unit = draft.is === 'attack' ? draft.primary : draft.is === 'move' ? draft.unit : null;
    this.take(unit === null ? NOTHING : { is: 'unit', unit });
  };

  pick(figure: Figure): void {
    if (!this.#offer(figure)) this.take(afterPicking(this.view, this.#shownDraft, figure));
  }

  tap(at: Point, figure?: Figure): void {
    if (!figure || !this.#offer(figure)) this.take(afterTapping(this.view, this.#shownDraft, at, figure));
  }

  /** With `appeal`, an order that breaks a rule is put to the referee. */
  async give(order: SideOrder, appeal = false): Promise<void> {
    const before = this.view;
    const reply = await this.seat.order(order, appeal);
    if (reply.is === 'refused' && order.do === 'attack' && !this.seat.busy) this.#ordered = null;
    if (reply.is === 'waiting') this.#isPut = true;
    if (reply.is !== 'done') return;
    // An order that is being tried outlasts a card, a roll, and the opening of a door in its way.
    const isKept = (before.ask !== null || order.do === 'set-door') && this.draft.is !== 'plain';
    if (!isKept) this.draft = NOTHING;
  }

  attack(order: Attack, dice: 'rolled' | 'typed'): Promise<void> {
    this.#ordered = { turn: this.view.shown.turn, attack: order, dice };
    return this.give(order);
  }

  /** A draft that is kept behind a question takes no part in a tap. */
  get #shownDraft(): Draft {
    return this.ask ? NOTHING : this.draft;
  }

  /** Picks the option that is about a figure, if one is. */
  #offer({ id }: Figure): boolean {
    const place = this.ask?.kind === 'choice' ? this.ask.options.findIndex(({ figure }) => figure === id) : -1;
    if (place >= 0) [this.option, this.#isPut] = [place, false];
    return place >= 0;
  }

  #rollAttack(): void {
    const [ordered, { turn, action }] = [this.#ordered, this.view.shown];
    // The referee may have said no, and declared another attack.
    const isSame =
      action?.kind === 'attack' &&
      action.primary === ordered?.attack.primary &&
      action.target === ordered.attack.target;
    const dice = isSame && ordered.turn === turn ? ordered.dice : null;
    this.#ordered = null;
    if (dice === 'rolled') void this.give({ do: 'chance' });
    if (dice === 'typed') this.typing = true;
  }

  /** One question at a time, and always the latest. */
  async #ask(): Promise<void> {
    if (this.#isAsking) return;
    this.#isAsking = true;
    for (let trial = this.#trial; trial && trial !== this.#answered?.trial; trial = this.#trial) {
      this.#answered = { trial, result: await this.seat.preview(trial) };
    }
    this.#isAsking = false;
  }
}
