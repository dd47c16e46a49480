import { on } from 'svelte/events';
import type { GameView, Play } from '#shared/campaign/views';
import type { Ask } from '#shared/game/asks';
import type { Intent } from '#shared/game/intent';
import type { Verdict } from '#shared/game/refusal';
import type { PastStep } from '#shared/api/journal';
import { app } from '../shell/app.svelte';
import { ask, askForStep } from '../shell/client';
import { holdBack, isDryRun } from '../shell/half-typed';
import { holdingKeys } from '../shell/keys.svelte';
import { TypingSaver } from './typing-saver';

export type CommandIn<Kind extends Play> = NonNullable<Kind['play']['pending']>['command'];

/** An intent that was not accepted, and why. */
export interface Objection<Command> extends Verdict<Command> {
  intent: Intent<Command>;
}

/** The game on the screen, for the parts of the console that stand outside every screen. */
export const onScreen = $state<{ game: OpenGame | null }>({ game: null });

/** The console's side of the open game, of either kind: the latest view, and the way to act on it. */
export class OpenGame<Kind extends Play = Play> {
  now: GameView<Kind>;
  /** An earlier step that is being looked at. Play is not affected. */
  past = $state.raw<(PastStep & { game: GameView<Kind> }) | null>(null);
  /** Whether the TV follows what is being looked at. */
  replayingOnTv = $state(false);
  objection = $state.raw<Objection<CommandIn<Kind>> | null>(null);
  /** The latest intent that was accepted since the game was opened. */
  lastIntent = $state.raw<Intent<CommandIn<Kind>> | null>(null);

  #onlyLooking: boolean;
  readonly #typing: TypingSaver;

  constructor(opened: GameView<Kind> & { replay?: boolean }) {
    this.now = $state.raw(opened);
    this.#onlyLooking = opened.replay ?? false;
    this.#typing = new TypingSaver(opened.id);
    // Quitting takes the focus from the field first.
    $effect(() => on(window, 'focusout', this.#typing.flush));
    $effect(() => {
      onScreen.game = this;
      return () => onScreen.game === this && (onScreen.game = null);
    });
    if (opened.replay) void this.look(0);
  }

  /** Whether the step under way is a secret, and the secrets are hidden. */
  get halted(): boolean {
    return !this.past && this.now.play.halted;
  }

  get shown(): GameView<Kind> {
    return this.past?.game ?? this.now;
  }

  /** What the command under way is waiting for. */
  get openAsk(): Ask | undefined {
    return this.past ? undefined : this.now.play.pending?.asked.at(-1)?.ask;
  }

  /** Resolves to whether it was accepted. */
  act(intent: Intent<CommandIn<Kind>>): Promise<boolean> {
    // While an earlier step is shown, an action only returns to the present.
    if (this.past) return this.backToNow().then(() => false);
    this.#typing.flush();
    return holdingKeys(async () => {
      const { game, verdict } = await askForStep('game.act', { intent });
      const accepted = verdict.refusals.length === 0;
      // The main process answers with a view and an alternative of the kind of game that is open.
      if (game.notice !== this.now.notice) app.trouble = game.notice;
      if (accepted) [this.now, this.lastIntent] = [game as GameView<Kind>, intent];
      this.objection = accepted ? null : { ...(verdict as Verdict<CommandIn<Kind>>), intent };
      return accepted;
    });
  }

  withdrawNotice(): void {
    if (this.now.notice === null) return;
    if (app.trouble === this.now.notice) app.trouble = null;
    this.now = { ...this.now, notice: null };
  }

  /** What was allowed for the command under way stays allowed when it is revised. */
  submit(command: CommandIn<Kind>, allow: readonly string[] = []): Promise<boolean> {
    if (isDryRun()) {
      if (!this.past)
        holdBack(
          () => this.typing(command),
          () => this.typing(null),
        );
      return Promise.resolve(false);
    }
    const waived = this.now.play.pending?.waived.map(({ id }) => id) ?? [];
    return this.act({ do: 'submit', command, waive: [...waived, ...allow] });
  }

  /** Saves the command that would keep a half-typed note, with no step. Null drops it, as does the next action. */
  typing(command: CommandIn<Kind> | null): void {
    this.#typing.keep(command);
  }

  /** Submits an edit, unless it comes from a `visit` to a field that is not over yet. */
  edit(command: CommandIn<Kind>, visit?: string): void {
    if (visit === undefined) void this.submit(command);
    else this.typing(command);
  }

  /** Takes back everything after a step. Redo brings it back. */
  undoTo(step: number): Promise<boolean> {
    return holdingKeys(async () => {
      await this.backToNow();
      return this.act({ do: 'undo', to: step });
    });
  }

  /** Looks at the line of the log at a step, or the one before or after it. */
  look(step: number, by: -1 | 0 | 1 = 0): Promise<void> {
    this.objection = null;
    return holdingKeys(async () => {
      this.past = (await ask('replay.look', { step, by, onTv: this.replayingOnTv })) as PastStep & {
        game: GameView<Kind>;
      };
    });
  }

  backToNow(): Promise<void> {
    return holdingKeys(async () => {
      if (this.#onlyLooking || this.replayingOnTv) this.now = (await ask('replay.end', {})) as GameView<Kind>;
      this.#onlyLooking = this.replayingOnTv = false;
      this.past = null;
    });
  }

  /** Asks for all of it again, for a new viewer. Resolves to false if they may know nothing of this game. */
  async refresh(): Promise<boolean> {
    const now = await ask('game.view', {});
    if (!now) return false;
    [this.now, this.objection] = [now as GameView<Kind>, null];
    if (this.past) await this.look(this.past.step);
    return true;
  }

  /** Takes in what a player has done from a phone. An earlier step that is being looked at stays. */
  catchUp(): Promise<void> {
    return holdingKeys(async () => {
      const now = await askForStep('game.view', {});
      if (now?.id !== this.now.id) return;
      [this.now, this.objection] = [now as GameView<Kind>, null];
      // The console is not told what the order was. Like any answer, it shows that play is going on.
      this.lastIntent = { do: 'answer', answers: {} };
    });
  }

  async reveal(): Promise<void> {
    this.now = (await ask('journal.reveal', {})) as GameView<Kind>;
    if (this.now.notice !== null) app.trouble = this.now.notice;
  }
}
