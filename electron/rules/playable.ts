import { randomInt } from 'node:crypto';
import type { Standing } from '#shared/campaign/model';
import type { Intent } from '#shared/game/intent';
import { recordSchema, type GameRecord, type GameSchemas, type Proxy } from '#shared/game/record';
import type { Verdict } from '#shared/game/refusal';
import type { LogLine, LogPage, PlayView } from '#shared/game/views';
import type { TableView } from '#shared/projector';
import { Game, newRecord } from '../engine/game';
import { logPage, playView, type Narrator } from '../engine/play-view';
import type { RuleSet } from '../engine/rule-set';

const randomSeed = (): number => randomInt(2 ** 47);

/** All that the app needs of a kind of game: its rules, the schemas of what it saves, and its views. */
export interface GameKind<Name, State, Command, Event, View> {
  name: Name;
  rules: RuleSet<State, Command, Event>;
  schemas: GameSchemas<State, Command, Event>;
  narrate: Narrator<State, Command, Event>;
  /** A refused command's refusals, with the nearest legal alternative. */
  verdict: (state: State, command: Command) => Verdict<Command>;
  refereeView: (game: Game<State, Command, Event>, earlier?: number) => View;
  tableView: (game: Game<State, Command, Event>, title: string) => TableView;
  standing: (state: State) => Standing;
}

/** A game together with its kind, so that the rest of the app can run it without knowing which it is. */
export class Playable<Name, State, Command, Event, View> {
  readonly game: Game<State, Command, Event>;
  readonly name: Name;

  constructor(
    private readonly kind: GameKind<Name, State, Command, Event, View>,
    record: GameRecord<State, Command, Event>,
  ) {
    this.name = kind.name;
    this.game = new Game(kind.rules, record);
  }

  static start<Name, State, Command, Event, View>(
    kind: GameKind<Name, State, Command, Event, View>,
    state: State,
  ): Playable<Name, State, Command, Event, View> {
    return new Playable(kind, newRecord(state, randomSeed()));
  }

  /** Throws a ZodError that says what is wrong with what was saved. */
  static load<Name, State, Command, Event, View>(
    kind: GameKind<Name, State, Command, Event, View>,
    saved: unknown,
  ): Playable<Name, State, Command, Event, View> {
    return new Playable(kind, recordSchema(kind.schemas).parse(saved));
  }

  /** Throws a ZodError if a command is not one of this kind's. */
  act(intent: Intent<unknown>, proxy?: Proxy): Verdict<Command> {
    if (intent.do !== 'submit') return { refusals: this.game.act(intent, proxy), alternative: null };
    const command = this.kind.schemas.command.parse(intent.command);
    const refusals = this.game.act({ ...intent, command }, proxy);
    return refusals.length > 0 ? this.kind.verdict(this.game.state, command) : { refusals, alternative: null };
  }

  play(earlier?: number): { kind: Name; play: PlayView<Command>; view: View } {
    const { kind, game } = this;
    return { kind: kind.name, play: playView(game, kind.narrate), view: kind.refereeView(game, earlier) };
  }

  log(upTo: number): LogPage {
    return logPage(this.game, this.kind.narrate, upTo);
  }

  /** The latest line of the log up to a step. */
  lineAt(step: number): LogLine | null {
    return logPage(this.game, this.kind.narrate, step, 1).lines[0] ?? null;
  }

  /** A copy that has been played only as far as a step. What the app rolls in it from there is fresh. */
  rewound(step: number): Playable<Name, State, Command, Event, View> {
    const { record } = this.game;
    const entries = record.entries.slice(0, Math.min(step, record.cursor));
    return new Playable(this.kind, { ...newRecord(record.start, randomSeed()), entries, cursor: entries.length });
  }

  table(title: string): TableView {
    return this.kind.tableView(this.game, title);
  }

  standing(): Standing {
    return this.kind.standing(this.game.state);
  }
}
