import type { BattlePlan, BattlePublicView } from './battle/views';
import type { Factions } from './battle/factions';
import type { HouseRules } from './battle/house-rules';
import type { Side } from './battle/terms';
import type { RecapView } from './campaign/journal';
import type { Box, Point, Pose } from './geometry/points';
import type { OverlayMark } from './overlay';
import type { CampaignMapView } from './plan/views';
import type { ScufflePublicView } from './scuffle/views';
import type { LessonShown, SlideShown } from './tv/slides';
import type { QuarterTurns, TextSize } from './tv/terms';
import type { Extent } from './tv/true-scale';

/** Stands between two sides' views of a game, while one leaves the room and the other comes in. */
export interface CurtainView {
  kind: 'curtain';
  title: string;
  /** Who is to look next. */
  side: Side;
  factions: Factions;
  stage: string;
}

/** What play puts on the TV. Between games it is the campaign's map, or else the title card. */
export type PublicView =
  { kind: 'title'; title: string } | BattlePublicView | ScufflePublicView | RecapView | CurtainView | CampaignMapView;

export type ResultView = { kind: 'result'; title: string } & (
  | { battle: NonNullable<BattlePublicView['result']>; sides: BattlePublicView['sides']; factions?: Factions }
  | { scuffle: NonNullable<ScufflePublicView['ending']>; heroes: ScufflePublicView['heroes'] }
);

/** A view's board, in centimetres, and the spots on it where the latest thing happened. */
export interface Framing {
  board: Extent;
  spots: readonly (Point | Pose)[];
}

/** What the referee can put up in place of the game. */
export type Interlude =
  | { kind: 'title'; title: string }
  | { kind: 'briefing'; title: string; text: string; plan?: BattlePlan }
  | ({ kind: 'slide'; house?: HouseRules } & SlideShown)
  | { kind: 'handout'; picture: string }
  | { kind: 'ruler' }
  | { kind: 'invitation'; url: string }
  | ResultView;

/** All that Freeze holds still and Blackout withholds. */
export interface Shot {
  view: PublicView | Interlude | { kind: 'black' };
  /** The part of the table to fill the board with, in centimetres. Null for all of it. */
  focus: Box | null;
  overlay: readonly OverlayMark[];
  lesson?: LessonShown;
  /** The side that alone may see it. */
  privateTo?: string;
}

/** How the referee has set the screen up. */
export interface TvAppearance {
  /** The percentage of the width and of the height that is left empty at each edge. */
  margin: number;
  textSize: TextSize;
  reducedMotion: boolean;
  inches?: boolean;
  /** CSS pixels to a real centimetre: a guess until the display is calibrated. */
  pixelsPerCm: number;
  /** `centre` is the spot of the table that was panned to, if any was. */
  trueScale: { turns: QuarterTurns; centre: Point | null } | null;
}

/** The one message that the projector gets. */
export interface TvMessage extends Shot {
  look: TvAppearance;
  /** Goes up when the referee skips, thaws or ends a blackout. Whatever comes with that is not animated. */
  cuts: number;
}

/** A message as it is sent: without its view if that is the last one's, as it is all through a drag. */
export type TvUpdate = Omit<TvMessage, 'view'> & Partial<Pick<TvMessage, 'view'>>;

/** All that the projector's preload exposes, as `window.projector`. */
export interface ProjectorBridge {
  /** Calls `show` with each message, in the wire format. */
  subscribe: (show: (message: string) => void) => void;
}
