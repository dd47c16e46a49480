import { untrack } from 'svelte';
import { NO_SEATS, type Pace, type Seats } from '#shared/battle/computer';
import { SIDES } from '#shared/battle/terms';
import { figureIn } from '#shared/battle/views';
import type { BattlePlay, GameView } from '#shared/campaign/views';
import type { ReadyStep } from '#shared/api/computer';
import { app } from '../../shell/app.svelte';
import { ask, askForStep } from '../../shell/client';
import { holdingKeys } from '../../shell/keys.svelte';
import type { BattleGame } from '../battle-game';

/** The pause after a step, and after one of the computer's moves. Null waits for Enter. */
const WAITS_MS: Record<Pace, { step: number; move: number | null }> = {
  brisk: { step: 350, move: 700 },
  steady: { step: 1400, move: 3000 },
  miniatures: { step: 2000, move: 12_000 },
  wait: { step: 1400, move: null },
};

/** Has the computer take its steps in the open battle, at the chosen pace. */
export class ComputerPlayer {
  #planned = $state.raw<{ view: object; plan: ReadyStep | null } | null>(null);
  #held = $state(false);
  /** When the referee last told it to go on: after this intent, or on opening the game. */
  #released = $state.raw<object | null | undefined>();
  /** The move that it has already waited for. */
  #waitedFor = $state<string>();

  constructor(private readonly game: BattleGame) {
    $effect(() => {
      const view = game.now;
      if (this.isSeated && !game.past) {
        void this.#think(view);
      }
    });
    // Entering a card or a die shows that the players have finished moving the miniatures.
    $effect(() => {
      if (game.lastIntent?.do === 'answer' || game.lastIntent?.do === 'chance') untrack(() => this.#stopWaiting());
    });
    $effect(() => {
      const wait = this.#wait;
      if (!this.plan || this.paused || wait === null) return;
      const timer = setTimeout(() => void this.#play(), wait);
      return () => clearTimeout(timer);
    });
  }

  get seats(): Seats {
    return this.game.now.computer ?? NO_SEATS;
  }

  get isSeated(): boolean {
    return SIDES.some((side) => this.seats.levels[side]);
  }

  /** Whether the side to act is the computer's. */
  get hasTheTurn(): boolean {
    const { side, turn, result } = this.game.now.view.battle;
    return turn > 0 && !result && this.seats.levels[side] !== null;
  }

  get isThinking(): boolean {
    return this.hasTheTurn && this.#planned?.view !== this.game.now;
  }

  /** What it is about to do. */
  get plan(): ReadyStep | null {
    return this.#planned?.view === this.game.now && !this.game.past ? this.#planned.plan : null;
  }

  /** It stops when asked, and until the next decision when a game is reopened or a step taken back. */
  get paused(): boolean {
    const { lastIntent } = this.game;
    const interrupted = lastIntent === null || ['undo', 'redo', 'cancel'].includes(lastIntent.do);
    return this.#held || (interrupted && this.#released !== lastIntent);
  }

  get awaitsMiniatures(): boolean {
    return this.#wait === null;
  }

  get #freshMove(): string | undefined {
    const { view } = this.game.now;
    const mover = view.action?.kind === 'move' ? figureIn(view, view.action.figure) : undefined;
    return mover && this.seats.levels[mover.side] && view.action?.key !== this.#waitedFor
      ? view.action?.key
      : undefined;
  }

  get #wait(): number | null {
    const { step, move } = WAITS_MS[this.seats.pace];
    return this.#freshMove === undefined ? step : move;
  }

  async seat(changes: Partial<Seats>): Promise<void> {
    this.game.now = (await ask('computer.seat', { seats: { ...this.seats, ...changes } })) as GameView<BattlePlay>;
    if (changes.levels) this.#release();
  }

  pause(): void {
    this.#held = true;
  }

  /** Takes its next step at once, and carries on from there. */
  goOn(): void {
    this.#release();
    void this.#play();
  }

  /** If it fails, the error is shown and the turn is left to the referee. */
  async #think(view: object): Promise<void> {
    let plan: ReadyStep | null = null;
    try {
      plan = await ask('computer.plan', {});
    } finally {
      if (view === this.game.now) this.#planned = { view, plan };
    }
  }

  #release(): void {
    this.#held = false;
    this.#released = this.game.lastIntent;
  }

  #stopWaiting(): void {
    this.#waitedFor = this.#freshMove ?? this.#waitedFor;
  }

  async #play(): Promise<void> {
    const { plan, game } = this;
    if (!plan || app.leaving) return;
    this.#planned = null;
    this.#stopWaiting();
    await holdingKeys(async () => {
      game.now = (await askForStep('computer.play', { ticket: plan.ticket })) as GameView<BattlePlay>;
      game.objection = null;
    });
  }
}
