import type { Edge } from '#shared/battle/terms';

/** The least that each kind of goal asks of a side; infinite if it has no such goal. */
export interface Needs {
  kills: number;
  /** Kills and objectives together. */
  points: number;
  exit: number;
  hold: number;
  survive: number;
}

/** What a fighter knows of its army: what it is fighting for. */
export interface SideGoals {
  readonly needs: Needs;
  readonly exits: readonly Edge[];
  readonly canExit: boolean;
}
