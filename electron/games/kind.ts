import type { Hand, Share } from '#shared/api/overlay';
import type { Identity } from '#shared/battle/factions';
import type { HouseRules } from '#shared/battle/house-rules';
import type { Mustered } from '#shared/battle/model';
import type { Side } from '#shared/battle/terms';
import type { GameParty } from '#shared/campaign/format-1';
import type { GameThumbnail, ReportBody } from '#shared/campaign/journal';
import type { Difference } from '#shared/campaign/ledger';
import type { GameMetadata, Party, Standing } from '#shared/campaign/model';
import type { FlagUse } from '#shared/flags';
import type { Ask } from '#shared/game/asks';
import type { Entry, GameRecord, GameSchemas } from '#shared/game/record';
import type { Verdict } from '#shared/game/refusal';
import type { Viewer } from '#shared/game/viewer';
import type { LogLine } from '#shared/game/views';
import type { Followed, Shared } from '#shared/overlay';
import type { SeatView } from '#shared/phones/views';
import type { CurtainView, Framing, Interlude, PublicView, ResultView } from '#shared/projector';
import type { PreparedScene } from '#shared/scuffle/model';
import type { Cue } from '#shared/sound';
import type { Game } from '../engine/game';
import type { KnownGame } from '../engine/known-game';
import type { Narrator } from '../engine/play-view';
import type { RuleSet } from '../engine/rule-set';
import type { Rolled } from '../engine/saved-rolls';
import type { Moment } from '../engine/timeline';
import type { Migrations } from '../storage/format';
import type { Seating } from './seating';

/** What a game is told of its campaign. Orders are places in the ledger. */
export interface CampaignContext {
  party: Party;
  /** The order at which the mission of today began. */
  missionBegan: number;
  /** The orders at which the game began, and was last played on. */
  began: number;
  played: number;
  /** Whether it was started from another game. */
  isCopy: boolean;
}

/** The campaign as a place's game finds it. */
export interface PlaceContext {
  flags: readonly string[];
  party: Party;
  armies: Record<Side, Identity>;
  /** The standing units that can take the field. */
  fit: Record<Side, Mustered[]>;
  /** The troop of each standing unit that is lost and has not been replaced. */
  lost: Record<Side, string[]>;
  houseRules?: HouseRules;
  /** It is to be played with a tape measure. */
  tape: boolean;
  /** The referee's notes on the place, which go ahead of the game's own. */
  notes: string;
}

/** A game as a place of the plan holds it. `shared/plan/model.ts` has each kind's schema, and sees to the types. */
interface Preparable<State> {
  start(prepared: unknown, setting: PlaceContext): State;
  flags(prepared: unknown): FlagUse;
}

/** Sets up afresh a game that was prepared for later. `recipe` is what its kind put in its metadata, if anything. */
export interface PreparedAhead<State, Command, Event> {
  /** The game under today's flags, and what to tell the referee. Null if they change nothing. */
  atTable(
    game: Game<State, Command, Event>,
    recipe: unknown,
    flags: readonly string[],
  ): { record?: GameRecord<State, Command, Event>; notice: string } | null;
  /** The game with nothing of this campaign's play in it. `fit` are the standing units as they were raised. */
  unplayed(
    game: Game<State, Command, Event>,
    recipe: unknown,
    fit: PlaceContext['fit'],
  ): { record: GameRecord<State, Command, Event>; recipe?: unknown };
}

/** What a game takes from its campaign, and carries to it. docs/dev/ledger.md explains each. */
export interface CampaignLink<State, Command, Event> {
  /** The events that bring the game in line with the campaign. */
  catchUp?: (state: State, campaign: CampaignContext) => Event[];
  /** What one step does to the campaign. */
  differences?: (moment: Moment<State, Command, Event>, campaign: CampaignContext) => Difference[];
  /** Null until the game is over. What the referee confirmed after it counts only while this stays the same. */
  ending?: (state: State) => string | null;
  /** The crew as the game has it, from which a lost campaign file is rebuilt. */
  party?: (state: State) => GameParty | null;
  /** Whether a step only took in the campaign's totals, as format 1 had it do. */
  isCatchUp?: (command: Command) => boolean;
}

/** How the sides of a game take turns at one TV. */
export interface TvTurn {
  /** The curtain falls whenever this changes. */
  key: string;
  /** Those for whom it may be lifted. */
  sides: readonly string[];
  curtain: CurtainView;
}

/**
 * All that the app asks of a game. `Known` is the game as one viewer knows it, `View` is what the console draws of
 * that, and `Shown` what the TV does.
 */
export interface GameKind<
  State,
  Command,
  Event,
  View,
  Shown extends PublicView,
  Known extends KnownGame<State, Command, Event>,
> {
  name: string;
  rules: RuleSet<State, Command, Event>;
  schemas: GameSchemas<State, Command, Event>;
  /** The dice in an event, so that a saved face which its die does not have is noticed. */
  rollsIn?: (event: Event) => Rolled[];
  /** The steps by which a saved game of an older format becomes today's. */
  migrations?: Migrations;
  /** A refused command's refusals, with the nearest legal alternative. */
  verdict: (state: State, command: Command) => Verdict<Command>;

  /** The seats that may give a command, besides the referee. It would take the place of the one under way. */
  whoMayOrder: (
    state: State,
    command: Command,
    underWay?: Game<State, Command, Event>['underWay'],
  ) => readonly string[];
  /** The seats that may answer what a command asks, besides the referee. A roll is put with only the dice in question. */
  whoMayAnswer: (state: State, command: Command, ask: Ask) => readonly string[];
  /** How it is played from phones. It is loaded when players are invited. */
  seating?: () => Promise<AnySeating>;

  /**
   * The one way out: the game as a viewer knows it, now or at an earlier step. It holds nothing that is secret from
   * the viewer now, at any step. A game with no secrets gives `wholeGame`.
   */
  view: (game: Game<State, Command, Event>, viewer: Viewer, step?: number) => Known;
  /** The entries up to a step, with whatever it takes to keep the viewer's secrets of now in a game that ends there. */
  conceal?: (game: Game<State, Command, Event>, viewer: Viewer, step: number) => Entry<Command, Event>[];

  // These are given only what `view` gave, so that they cannot give a secret away.
  narrate: Narrator<State, Command, Event>;
  consoleView: (known: Known) => View;
  tvView: (known: Known, metadata: GameMetadata) => Shown;
  report: (known: Known, log: LogLine[]) => ReportBody;
  /** What the TV draws for something that the referee points out. */
  share?: (known: Known, share: Share) => Shared;
  /** What the TV draws of what the referee is trying out. */
  follow?: (known: Known, hand: Hand | null) => Followed | null;
  standing: (state: State) => Standing;
  /** Null unless the sides know different things, and one of them has a decision to make. */
  tvTurn?: (state: State, metadata: GameMetadata) => TvTurn | null;

  // These are made from the TV's view, so that they cannot give more away than it does.
  thumbnail: (shown: Shown) => GameThumbnail;
  /** Null until the game is over. */
  result: (shown: Shown) => ResultView | null;
  /** Null if there is no board. */
  framing: (shown: Shown) => Framing | null;
  /** What is heard when a step of play turns one view into the next. */
  cues?: (before: Shown, now: Shown) => Cue[];
  /** What the slides that teach the game should say of this one. */
  teaching?: (shown: Shown) => Pick<Extract<Interlude, { kind: 'slide' }>, 'house'>;
  /** A draft, which the referee reads before it goes on the TV. */
  briefing: (shown: Shown, state: State) => string;
  /** What the briefing shows besides its words. `state` is as the players know it. */
  plan?: (shown: Shown, state: State) => Extract<Interlude, { kind: 'briefing' }>['plan'];

  campaign?: CampaignLink<State, Command, Event>;
  prepared?: Preparable<State>;
  /** What goes back on the campaign's Prepared list, for another club, of a game that began so. */
  asPrepared?: (start: State, title: string) => PreparedScene | null;
  /** For a kind that is prepared for later as a game in the journal. It is loaded when it is needed. */
  ahead?: () => Promise<PreparedAhead<State, Command, Event>>;
  /** Adjusts a copy that was cut short at an earlier step. With `carries`, the copy counts for the campaign. */
  fork?: (copy: GameRecord<State, Command, Event>, carries: boolean) => GameRecord<State, Command, Event>;
}

export type AnySeating = Seating<
  unknown,
  unknown,
  unknown,
  KnownGame<unknown, unknown, unknown>,
  SeatView,
  unknown,
  unknown
>;

/** Safe as long as it is its own kind's `seating`. */
export const anySeating = <State, Command, Event, Known, View extends SeatView, Order, Question>(
  seating: Seating<State, Command, Event, Known, View, Order, Question>,
): AnySeating => seating as unknown as AnySeating;

export type AnyGameKind = GameKind<
  unknown,
  unknown,
  unknown,
  unknown,
  PublicView,
  KnownGame<unknown, unknown, unknown>
>;

/** The games that the app can open, by name. */
export type GameRegistry = ReadonlyMap<string, AnyGameKind>;

/** Safe as long as a kind is given only its own states, commands and views, which `LoadedGame` sees to. */
export const anyKind = <
  State,
  Command,
  Event,
  View,
  Shown extends PublicView,
  Known extends KnownGame<State, Command, Event>,
>(
  kind: GameKind<State, Command, Event, View, Shown, Known>,
): AnyGameKind => kind as unknown as AnyGameKind;
