import type { BattleCommand } from '../battle/commands';
import type { Seats } from '../battle/computer';
import type { BattleView } from '../battle/views';
import type { PlayView } from '../game/views';
import type { HistoryLabels } from '../history';
import type { PhonesState } from '../phones/views';
import type { PlanAtHome } from '../plan/views';
import type { ScuffleCommand } from '../scuffle/commands';
import type { OpponentSheet, PreparedScene } from '../scuffle/model';
import type { ScuffleView } from '../scuffle/views';
import type { Campaign, GameSummary, Party } from './model';

export interface BattlePlay {
  kind: 'battle';
  play: PlayView<BattleCommand>;
  view: BattleView;
}

export interface ScufflePlay {
  kind: 'scuffle';
  play: PlayView<ScuffleCommand>;
  view: ScuffleView;
}

export type Play = BattlePlay | ScufflePlay;

/** The open game, as the console gets it after every action. */
export type GameView<Kind extends Play = Play> = Kind & {
  id: string;
  title: string;
  campaign: string;
  unseen: boolean;
  /** It was started at a place of the plan. */
  isAtPlace?: boolean;
  computer?: Seats;
  /** Something that happened on opening or at the last action, which the referee should know. */
  notice: string | null;
};

export interface PartyView extends Party {
  /** What was changed outside any scuffle, and why, oldest first. */
  history: { at: string; text: string }[];
  /** What Undo and Redo would do on the home screen. */
  labels: HistoryLabels;
}

/** All that a scuffle can be made from. */
export interface ScuffleShelf {
  party: PartyView;
  opponents: OpponentSheet[];
  prepared: Campaign['prepared'];
  example: PreparedScene;
  /** For New scuffle's undo. They name nothing, so they hold no secret. */
  labels: HistoryLabels;
}

/** A file that cannot be used, and what can be done about it. */
export interface Problem {
  file: string;
  title: string;
  text: string;
  /** The best first. */
  remedies: { label: string; outcome: string }[];
}

/** What a recovery or a restore did. `undo` is the restore point that takes it back. */
export interface RecoveryMessage {
  text: string;
  undo: { id: number; isLibrary: boolean } | null;
}

export interface HomeView {
  campaigns: { id: string; name: string }[];
  /** Null until the first game or campaign is made. Its games come latest first. */
  campaign: ({ id: string; games: GameSummary[] } & Pick<Campaign, 'name' | 'nextTime' | 'notes' | 'prepared'>) | null;
  party: PartyView;
  /** Null for a campaign with none. */
  plan: PlanAtHome | null;
  /** The unfinished game that was played last. */
  resume: GameView | null;
  /** Files that could not be read. They stay as they are until the referee chooses a remedy. */
  problems: Problem[];
  messages: RecoveryMessage[];
}

export type SaveStatus = { is: 'saved' | 'saving' } | { is: 'failed'; reason: string };

/** What is so whatever the screen. */
export interface Status {
  save: SaveStatus;
  /** Something else has changed or removed a file that the app holds. It stands until the home screen is shown. */
  outsideChange: string | null;
  /** While it is unplugged, its window is closed and will come back with the display. */
  tv: 'off' | 'unplugged' | 'window' | 'full-screen';
  /** Null unless players are invited. */
  phones: PhonesState | null;
}
