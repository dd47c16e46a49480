import type { Needs } from '#shared/battle/goal-table';
import type { Edge } from '#shared/battle/terms';

/** What a unit knows of its army: what it is fighting for. */
export interface SideGoals {
  /** The least that its goals ask of it. */
  readonly needs: Needs;
  readonly exits: readonly Edge[];
  readonly canExit: boolean;
}
