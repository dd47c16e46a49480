import type { Point } from '../geometry/points';

/** Where in the scenario editor something is. */
export interface EditorLocation {
  tab: 'terrain' | 'map' | 'forces' | 'deployment' | 'events' | 'rules' | 'victory';
  at?: Point;
  /** The id of a piece of terrain or a wall. */
  piece?: string;
}

/** Something in a scenario that stands in the way of a good game. */
export interface ScenarioProblem {
  /** The same for as long as the flaw lasts. */
  id: string;
  title: string;
  text: string;
  place: EditorLocation;
  /** It can be played so, and the referee may mean it. */
  mild?: boolean;
  /** What the button says, if one click can put it right. */
  fix?: string;
}

export interface Readiness {
  /** What was checked and found in order. */
  passed: string[];
  problems: ScenarioProblem[];
}
