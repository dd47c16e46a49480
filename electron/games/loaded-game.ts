import { randomInt } from 'node:crypto';
import type { GameMetadata, Standing } from '#shared/campaign/model';
import type { Play } from '#shared/campaign/views';
import type { Intent } from '#shared/game/intent';
import type { ComputerActor, GameRecord } from '#shared/game/record';
import type { Verdict } from '#shared/game/refusal';
import type { LogLine, LogPage } from '#shared/game/views';
import type { PublicView } from '#shared/projector';
import { Game, newRecord } from '../engine/game';
import { logPage, playView } from '../engine/play-view';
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

  static start<State, Command, Event, View, Shown extends PublicView>(
    kind: GameKind<State, Command, Event, View, Shown>,
    state: State,
  ): LoadedGame {
    return new LoadedGame(anyKind(kind), newRecord(state, randomSeed()));
  }

  /** The game with its own types, for that kind's own code. Null if it is of another kind. */
  as<State, Command, Event, View, Shown extends PublicView>(
    kind: GameKind<State, Command, Event, View, Shown>,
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

  play(step?: number): Play {
    const { kind, game } = this;
    return { kind: kind.name, play: playView(game, kind.narrate), view: kind.refereeView(game, step) } as Play;
  }

  publicView(metadata: GameMetadata, step?: number): PublicView {
    return this.kind.publicView(this.game, metadata, step);
  }

  standing(): Standing {
    return this.kind.standing(this.game.state);
  }

  log(upTo: number, most?: number): LogPage {
    return logPage(this.game, this.kind.narrate, upTo, most);
  }

  /** The line of the log at a step, or the one before or after it. Steps with nothing to tell are passed over. */
  lineNear(step: number, by: -1 | 0 | 1): LogLine | null {
    const lineAt = (upTo: number): LogLine | null => this.log(upTo, 1).lines[0] ?? null;
    const here = lineAt(step);
    if (by < 0) return here && lineAt(here.step - 1);
    for (let next = step + 1; by > 0 && next <= this.game.timeline.cursor; next++) {
      const line = lineAt(next);
      if (line?.step === next) return line;
    }
    return here;
  }

  /** A new game with the same past up to a step. What the app rolls in it from there is fresh. */
  fork(step: number, carries: boolean): LoadedGame {
    const { record } = this.game;
    const entries = record.entries.slice(0, Math.min(step, record.cursor));
    const copy = { ...newRecord(record.start, randomSeed()), entries, cursor: entries.length };
    return new LoadedGame(this.kind, this.kind.fork?.(copy, carries) ?? copy);
  }
}
