import type { Point } from '../geometry/points';
import type { Edits, Resolve } from './commands';
import type { Portrait, Scuffle, ScuffleMap, Step } from './model';
import type { Difficulty, Outlook, Response, Situation, Twist } from './terms';

/** An idea for a Snag or Benefit, with a short name to keep it under and any Harm that it adds. */
export interface TwistPrompt {
  story: string;
  tag: string;
  harmTaken?: number;
  harmDealt?: number;
}

export interface Rung {
  difficulty: Difficulty;
  needed: number;
  chance: number;
}

export interface CheckResult {
  d20: number;
  d6: number;
  total: number;
  success: boolean;
  twist: Twist | null;
}

/** What will be applied if the referee confirms. */
export interface TurnOutcome {
  harmTaken: number;
  harmDealt: number;
  heat: number;
  /** The segments of the goal's clock that are filled. */
  progress: number;
  /** How far the threats' countdowns drop. */
  time: number;
  story: string;
  tag: string | null;
  offer: [string, string] | null;
}

/** The turn under way. */
export interface TurnPlan {
  command: Resolve;
  /** Those that the situation allows. */
  responses: readonly Response[];
  response: Response | null;
  /** The steps that the opponent and the response bring by themselves. */
  given: Step[];
  rungs: Rung[];
  difficulty: Difficulty;
  /** How many rungs above Easy the steps come to, before they are held to the ladder's ends. */
  height: number;
  risk: string;
  /** The d20 and the d6, as far as they have been rolled. */
  faces: (number | null)[];
  rolled: {
    result: CheckResult;
    /** Those of the command's that hold for this result. */
    edits: Edits;
    /** Before the referee's edits, and after. */
    proposed: TurnOutcome;
    outcome: TurnOutcome;
    summary: string;
    prompts: TwistPrompt[];
  } | null;
}

export interface Recap {
  rounds: number;
  heatGained: number;
  heroes: { id: string; successes: number; rolls: number; harmTaken: number; harmDealt: number }[];
  /** The Snags and Benefits that were put into words. */
  moments: { twist: Twist; story: string }[];
}

/** A free marker on the board. */
export interface Marker {
  id: string;
  name: string;
  portrait: Portrait;
  hero: boolean;
  /** A character in a scene, who is on neither side. */
  bystander?: boolean;
  out: boolean;
  at: Point;
  /** Its width, in centimetres. */
  across: number;
}

/** What the console knows of a scuffle. */
export interface ScuffleView {
  scuffle: Scuffle;
  /** The heroes who are present: those resolved, those waiting, then those who did not roll. */
  lineUp: string[];
  plan: TurnPlan | null;
  markers: Marker[];
  /** The chance of each situation under each outlook. */
  chances: Record<Outlook, Record<Situation, number>>;
  /** How it would end, when one whole side is Taken Out. */
  decided: string | null;
  recap: Recap | null;
}

export interface HeroShown {
  id: string;
  name: string;
  portrait: Portrait;
  gumption: number;
  max: number;
  conditions: string[];
  /** This round's dice, as far as they have been rolled. */
  faces: (number | null)[];
  kept: number | null;
  situation: Situation | null;
  up: boolean;
  speaking: boolean;
  done: boolean;
}

export interface OpponentShown {
  name: string;
  portrait: Portrait;
  out: boolean;
  faced: boolean;
  /** The name that it shares with others of its kind, and its number among them. `place` tells groups apart. */
  group: { place: number; name: string; number: string } | null;
  /** The name that it went by, if it has just been unmasked. */
  was: string | null;
  figures: { gumption: number; max: number; harm: number; traits: string[] } | null;
}

export interface GoalShown {
  name: string;
  filled: number;
  size: number;
  /** The turn under way is for it. */
  tried: boolean;
}

/** What only a scene has. */
export interface SceneShown {
  characters: { name: string; portrait: Portrait; speaking: boolean }[];
  speech: { name: string; portrait: Portrait; hero: boolean; words: string } | null;
}

/** A turn as the players see it. */
export interface AttemptShown {
  hero: string;
  name: string;
  situation: Situation | null;
  /** "defends against the Beast"; null until the player has chosen. */
  doing: string | null;
  difficulty: Difficulty;
  needed: number;
  modifier: number;
  d20: number | null;
  d6: number | null;
  result: { success: boolean; twist: Twist | null } | null;
  offer: [string, string] | null;
  /** What came of it. Empty until the referee has confirmed. */
  consequences: string[];
}

/** What the players are shown of a scuffle. It lists what may be seen, and holds nothing else. */
export interface ScufflePublicView {
  kind: 'scuffle';
  title: string;
  /** Null unless it is a scene. */
  scene: SceneShown | null;
  /** Null for a scene and for single checks. */
  round: number | null;
  outlook: Outlook | null;
  /** The heroes are rolling for their situations. */
  rolling: boolean;
  heat: number;
  heroes: HeroShown[];
  opponents: OpponentShown[];
  threats: { name: string; countdown: number | null }[];
  goals: GoalShown[];
  tags: { name: string; twist: Twist }[];
  /** One of ours, or the name of a picture. */
  backdrop: string | null;
  markers: Marker[] | null;
  /** What they stand on. There is neither until some of a map is revealed. */
  map?: Pick<ScuffleMap, 'table' | 'revealed'>;
  attempt: AttemptShown | null;
  /** The last confirmed turn, until the next one's dice or the next round. */
  previous: AttemptShown | null;
  ending: { text: string; recap: Recap } | null;
}
