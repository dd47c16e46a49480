import type { Card } from '../cards';
import type { Die } from '../dice';
import type { Refusal, Verdict } from '../game/refusal';
import type { Base } from '../geometry/bases';
import type { Point, Pose } from '../geometry/points';
import type { Outline, Region } from '../geometry/polygons';
import type { BattleCommand, Dragged } from './commands';
import type { Factions } from './factions';
import type { Goal } from './goal-table';
import type { DamageLimits, HouseRules } from './house-rules';
import type { Battle, Condition, Outcome, Phase, Table, Watcher } from './model';
import type { Prompt, UnitFacts } from './prompts';
import type { ShotKind } from './shots';
import type { Edge, Family, Side, Silhouette } from './terms';

export const figureIn = ({ scene }: { scene: Scene }, id: string | null | undefined): Figure | undefined =>
  scene.figures.find((figure) => figure.id === id);

/** It stays on show into the next turn, so it says whose it is. */
export interface Reason {
  side: Side;
  why: string;
}

/** The size in pixels of a figure's badge and tokens, and where they stand round its base. */
export interface Signs {
  size: number;
  spot: 'shoulders' | 'above' | 'flanks' | 'below';
  /** The damage bar lies on the unit's own base, since another's is just below. */
  tucked?: boolean;
}

/** A unit as both windows draw it, on the board and in the lists of forces. */
export interface Figure extends Condition {
  id: string;
  side: Side;
  number: number;
  name: string;
  silhouette: Silhouette;
  family?: Family;
  /** Shown in place of the models. */
  picture?: string;
  base: Base;
  crippled: boolean;
  veteran?: boolean;
  /** Without them, they are the printed ones. */
  limits?: DamageLimits;
  /** On the console only: the players know nothing of it, and it has no number yet. */
  hidden?: boolean;
  /** For the referee of a double-blind battle: the enemy's number for it, or 0 while the enemy does not see it. */
  seenAs?: number;
  /** With enough damage to destroy it, what it must roll at its recovery; `needs` is null when no roll can save it. */
  peril: { die: Die; needs: number | null } | null;
  /** Set by the board, where a crowd leaves no room for the usual ones. */
  signs?: Signs;
  /** Set by the board on an attacker: the degrees by which its models turn on their base, to face the target. */
  aim?: number;
  /** Set on a scuffle's free marker, which is drawn as a portrait in place of a miniature. `image` is a URL. */
  marker?: { image: string; hero: boolean; bystander?: boolean; out: boolean; secret: boolean };
}

/** Where an attack has marked the ground. It faces the way that the shot flew, and is `size` centimetres across. */
export interface Scar {
  kind: ShotKind;
  at: Pose;
  size: number;
}

export interface MarkedArea {
  name: string;
  outline: Outline;
  /** A side does not know of it. */
  secret: boolean;
  /** Set where it is the planned place of one of that side's reserves. */
  side?: Side;
}

/** What scenario rules and the dice tray have just brought about. */
export interface Bulletin {
  /** The rules that fired, or "" where they are secret. */
  title: string;
  announcement: string;
  results: string;
}

/** What a view of a double-blind battle does not show. */
export interface Fog {
  of: Watcher;
  /** Where a side's units stand. The ground that none of them sees is dimmed. The public has none. */
  eyes: Point[] | null;
  /** The units that went out of sight, as they were last seen, and in which turn. */
  markers: { figure: Figure; turn: number }[];
}

/** All that the board draws of a battle. Only figures whose status is `on-table` stand on it. */
export interface Scene {
  table: Table;
  figures: Figure[];
  /** The deployment zones, during set-up only. */
  zones: { side: Side; outline: Outline; label: string }[];
  exits: { side: Side; edge: Edge }[];
  /** The objectives that are held. */
  holders?: { piece: string; side: Side }[];
  /** Oldest first. Where there is such a list, destroyed figures leave wrecks too. */
  scars?: Scar[];
  areas?: MarkedArea[];
  /** Without them, the sides are Red and Blue. */
  factions?: Factions;
  /** The figures that differ from the printed game's, if any do. */
  house?: HouseRules;
  /** The URL of a picture that covers the table. */
  backdrop?: string;
  fog?: Fog;
  /** The rest of a scuffle's map is dimmed, or else not drawn. */
  cover?: { revealed: Region; dims: boolean };
}

/** A step of a double-blind battle that is over: the truth, and what each side believed. */
export type Hindsight = Record<Side | 'truth', Scene>;

/** How near a side is to its nearest way of winning. */
export interface Progress {
  kind: Goal['kind'];
  have: number;
  need: number;
  holdsObjective: boolean;
  /** False once it can no longer be reached. */
  possible: boolean;
  /** "1 destroyed, town held". It has to fit one line of the TV. */
  detail: string;
  /** The battle's last turn, if it has one. Holding and surviving are judged when it ends. */
  turnLimit?: number;
}

/** This turn's card and what came of it. */
export interface CardShown {
  /** Changes with each draw. */
  key: string;
  card: Card;
  title: string;
  text: string;
  /** Nothing came of it. */
  quiet?: boolean;
}

/** A roll, asked for or made. */
export interface RollShown {
  /** Changes with each roll. */
  key: string;
  /** Whose attack or recovery it is. It stays on show into the other side's turn. */
  side?: Side;
  title: string;
  /** `face` is null until it is rolled. `figure` or `side` is whose die it is, where they differ from die to die. */
  dice: { die: Die; face: number | null; kept: boolean; figure?: string; side?: Side }[];
  /** "+2", or "" for none. */
  modifier: string;
  /** "13" and "damage", or before the roll "2d6A + 2" and "". */
  result: { figure: string; label: string } | null;
  /** "Crippled!", with what follows from it. */
  alert: { title: string; text: string } | null;
}

/** The latest move or attack. `key` changes when there is a new one to animate. */
export type ActionShown =
  | { kind: 'move'; key: string; figure: string; /** From the pose it started in. */ path: Pose[] }
  | {
      kind: 'attack';
      key: string;
      primary: string;
      support: string[];
      target: string;
      /** Null until rolled. */ damage: number | null;
    };

export interface Objective {
  id: string;
  name: string;
  holder: Side | null;
}

/** What the players are shown of a battle. It lists what may be seen, and holds nothing else. */
export interface BattlePublicView {
  kind: 'battle';
  title: string;
  scene: Scene;
  sides: Record<Side, { player: string; progress: Progress }>;
  /** 0 before the first. */
  turn: number;
  side: Side;
  phase: Phase;
  /** With several actions to a turn: how many have been taken. */
  acted?: number;
  /** One short sentence, in parts that take their side's colour. */
  headline: { text: string; side?: Side }[];
  prompt: Prompt | null;
  /** By figure. */
  facts: Record<string, UnitFacts>;
  card: CardShown | null;
  roll: RollShown | null;
  action: ActionShown | null;
  /** Why the computer took that action, if it did. */
  reason: Reason | null;
  result: { outcome: Outcome; reason: string } | null;
  bulletin?: Bulletin;
  /** Set in a tape-measure battle, which is shown as a scoreboard. */
  tape?: { objectives: Objective[] };
  hindsight?: Hindsight;
}

/** What the briefing shows of a battle besides its words. The forces are the scene's figures. */
export interface BattlePlan {
  scene: Scene;
  /** False in a tape-measure battle. */
  hasMap: boolean;
  /** Each goal is worded to follow "must". */
  sides: Record<Side, { player: string; goals: string[] }>;
  /** `troop` names the units whose event it is; null for the scenario's. */
  events: { name: string; troop: string | null; trigger: string; effect: string }[];
  /** The scenario rules that both sides know. */
  rules?: { name: string; text: string }[];
  turnLimit: number | null;
  /** In a double-blind battle: the private briefing of the side that it is shown to. */
  orders?: string;
}

export interface AttackOdds {
  /** Each total that the attack can deal, lowest first. */
  damage: { amount: number; chance: number }[];
  average: number;
  doubles: number;
  /** These two count a doubles effect on the target. */
  crippled: number;
  destroyed: number;
}

export interface SightLine {
  from: Point;
  to: Point;
  /** What stops it, if anything does. `name` is "Rock" or "Wall". */
  blocked: { at: Point; name: string; piece: string } | null;
}

/** The attack that is waiting for its dice. */
export interface AttackPlan {
  /** The primary's dice against this target: "2d6A". */
  dice: string;
  cover: number;
  odds: AttackOdds;
  /** Every line that the rules need clear. */
  lines: (SightLine & { ends: [string, string] })[];
  /** For each friend that is not in the attack, why it cannot join; empty if it can. */
  joiners: Record<string, Refusal[]>;
  /** The largest group of supporters that the primary can have. */
  mostSupport: string[];
}

/** One line of a force's limits, and whether the army as it stands keeps to it. */
export interface Limit {
  text: string;
  met: boolean;
}

/** What the console knows of a battle. */
export interface BattleView {
  battle: Battle;
  scene: Scene;
  progress: Record<Side, Progress>;
  /** How far each unit may move. */
  allowances: Record<string, number>;
  /** The turn on which each unit that is off the table left it. */
  goneOn: Record<string, number>;
  card: CardShown | null;
  roll: RollShown | null;
  action: ActionShown | null;
  attack: AttackPlan | null;
  /** Why the computer took the latest action, if it did. */
  reason: Reason | null;
  /**
   * During set-up: each force's limits, and the profiles that it cannot add, with the reason. `shortHanded` is null
   * unless a standing army is under strength, and then says which goals that changes.
   */
  setUp: Record<Side, { limits: Limit[]; barred: Record<string, string>; shortHanded: string[] | null }> | null;
  bulletin?: Bulletin;
  /** Effects to be applied by hand, from this turn and the last action. */
  notes: string[];
  objectives: Objective[];
  hindsight?: Hindsight;
}

/** What would come of a move or a placing. */
export interface MovePreview extends Verdict<BattleCommand> {
  /** The command that was judged: the one asked about, routed round things and perhaps snapped to an exit edge. */
  command: Dragged;
  /** The centre's way to each pose that was asked for, from the one before. */
  legs: Point[][];
  /** The length covered by the end of each leg. */
  lengths: number[];
  /** The enemies that would see the unit where it ends, or where the alternative ends. */
  seenBy: string[];
  exits: boolean;
  /** Where hidden enemies would stop it, and who they are. */
  ambush?: { at: Pose; by: string[] };
}
