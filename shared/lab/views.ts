import type { Roster } from '../battle/model';
import type { Side } from '../battle/terms';
import type { Scene } from '../battle/views';
import type { Figures, Levels } from './figures';

/** A change that can be tried. `side` is the one that it is about. */
export interface Change {
  id: string;
  kind: 'option' | 'flag' | 'first' | 'limit' | 'more' | 'fewer' | 'swap';
  side: Side | null;
  label: string;
}

/** A scenario, or the open battle's position. */
export interface SubjectView {
  reference: string;
  /** Tells one open battle from another. For a scenario it is the reference. */
  identity: string;
  /** Differs once the scenario has been edited, or the battle has moved on. */
  version: string;
  name: string;
  scene: Scene;
  roster: Roster;
  possibleChanges: Change[];
  /** Why it cannot be simulated. */
  problem: string | null;
}

/** How far the search for a fair battle has come. */
export interface Search {
  stage: 'measuring' | 'sifting' | 'confirming';
  /** How many small changes there are to try, and how many of them have not been dropped. */
  tried: number;
  left: number;
  /** Battles, in all the stages. */
  played: number;
  planned: number;
}

export interface Progress {
  state: 'running' | 'done' | 'cancelled' | 'failed';
  failure: string | null;
  seconds: number;
  /** The subject as it stands, and then under each change. */
  figures: Figures[];
  /** Null unless the run finds its own changes. */
  search: Search | null;
}

export interface RunView extends Pick<SubjectView, 'reference' | 'identity' | 'version' | 'name' | 'scene'> {
  levels: Levels;
  games: number;
  seed: number;
  changes: Change[];
  /** Where the simulated games are not what the table would play, in sentences. */
  assumptions: string[];
  /** The change that has since been made, and the identity of what now has it. */
  applied: { change: string; identity: string } | null;
  progress: Progress;
}

export interface LabView {
  choices: { reference: string; name: string; from: 'battle' | 'plan' | 'library' | 'built-in' }[];
  run: RunView | null;
  /** What was last applied, for as long as it can be undone. */
  undoable: string | null;
}

export interface Matchup {
  dice: string;
  damage: number;
  /** Null if the attacker can never destroy the target. */
  turns: number | null;
}

export const AS_IT_STANDS = 'As it stands';
