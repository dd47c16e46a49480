import { randomInt } from 'node:crypto';
import type { GameMetadata, Standing } from '#shared/campaign/model';
import type { Play } from '#shared/campaign/views';
import type { Intent } from '#shared/game/intent';
import type { ComputerActor, Entry, GameRecord } from '#shared/game/record';
import type { Verdict } from '#shared/game/refusal';
import { AS_PUBLIC, type Viewer } from '#shared/game/viewer';
import type { LogLine, LogPage } from '#shared/game/views';
import type { PublicView } from '#shared/projector';
import { Game, newRecord } from '../engine/game';
import type { KnownGame } from '../engine/known-game';
import { logPage, playView } from '../engine/play-view';
import { isAutomatic } from '../engine/timeline';
import { anyKind, type AnyGameKind, type GameKind } from './kind';

const randomSeed = (): number => randomInt(2 ** 47);

/** A game together with its kind, so that the rest of the app can run it without knowing which it is. */
export class LoadedGame {
  readonly game: Game<unknown, unknown, unknown>;

  constructor(
    readonly kind: AnyGameKind,
    record: GameRecord<unknown, unknown, unknown>,
  ) {
    this.game = new Game(kind.rules, record);
  }

  static start<State, Command, Event, View, Shown extends PublicView, Known extends KnownGame<State, Command, Event>>(
    kind: GameKind<State, Command, Event, View, Shown, Known>,
    state: State,
  ): LoadedGame {
    return new LoadedGame(anyKind(kind), newRecord(state, randomSeed()));
  }

  /** The game with its own types, for that kind's own code. Null if it is of another kind. */
  as<State, Command, Event, View, Shown extends PublicView, Known extends KnownGame<State, Command, Event>>(
    kind: GameKind<State, Command, Event, View, Shown, Known>,
  ): Game<State, Command, Event> | null {
    return anyKind(kind) === this.kind ? (this.game as Game<State, Command, Event>) : null;
  }

  /** Throws a ZodError if a command is not one of this kind's. */
  act(intent: Intent<unknown>, computer?: ComputerActor): Verdict<unknown> {
    if (intent.do !== 'submit') return { refusals: this.game.act(intent, computer), alternative: null };
    const command = this.kind.schemas.command.parse(intent.command);
    const refusals = this.game.act({ ...intent, command }, computer);
    return refusals.length > 0 ? this.kind.verdict(this.game.state, command) : { refusals, alternative: null };
  }

  view(viewer: Viewer, step?: number): KnownGame<unknown, unknown, unknown> {
    return this.kind.view(this.game, viewer, step);
  }

  /** What the console draws: play as it stands, and the game then or at an earlier step. */
  play(viewer: Viewer, step?: number): Play {
    const { kind, game } = this;
    const now = this.view(viewer);
    const play = { ...playView(now, kind.narrate), canUndo: game.canUndo, canRedo: game.timeline.next !== undefined };
    return {
      kind: kind.name,
      play,
      view: kind.consoleView(step === undefined ? now : this.view(viewer, step)),
    } as Play;
  }

  tvView(viewer: Viewer, metadata: GameMetadata, step?: number): PublicView {
    return this.kind.tvView(this.view(viewer, step === undefined ? step : this.#settled(step)), metadata);
  }

  standing(): Standing {
    return this.kind.standing(this.game.state);
  }

  log(viewer: Viewer, upTo: number, most?: number): LogPage {
    return logPage(this.view(viewer), this.kind.narrate, upTo, most);
  }

  /** The line of the log at a step, or the one before or after it. Steps with nothing to tell are passed over. */
  lineNear(viewer: Viewer, step: number, by: -1 | 0 | 1): LogLine | null {
    const known = this.view(viewer);
    const lineAt = (upTo: number): LogLine | null => logPage(known, this.kind.narrate, upTo, 1).lines[0] ?? null;
    const here = lineAt(step);
    if (by < 0) return here && lineAt(here.step - 1);
    for (let next = step + 1; by > 0 && next <= this.game.timeline.cursor; next++) {
      const line = lineAt(next);
      if (line?.step === next) return line;
    }
    return here;
  }

  /** A new game with the same past up to a step, and the same secrets. What the app rolls in it from there is fresh. */
  fork(step: number, carries: boolean): LoadedGame {
    const entries = this.#concealedUpTo(step);
    const copy = { ...newRecord(this.game.timeline.start, randomSeed()), entries, cursor: entries.length };
    return new LoadedGame(this.kind, this.kind.fork?.(copy, carries) ?? copy);
  }

  /** Whether going back to a step would let the players see something that is secret now. */
  exposesSecretAt(step: number): boolean {
    const entries = this.game.timeline.entries.slice(0, step);
    return this.#concealedUpTo(step).some((entry, index) => entry !== entries[index]);
  }

  #concealedUpTo(wanted: number): Entry<unknown, unknown>[] {
    const { entries, cursor } = this.game.timeline;
    const step = Math.min(wanted, cursor);
    return this.kind.conceal?.(this.game, AS_PUBLIC, step) ?? entries.slice(0, step);
  }

  /** The step at which play next waited for a person, which is all that the TV ever showed. */
  #settled(step: number): number {
    const { entries, cursor } = this.game.timeline;
    const next = entries.findIndex((entry, index) => index >= step && !isAutomatic(entry));
    return next < 0 ? cursor : next;
  }
}
