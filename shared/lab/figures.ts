import type { Level } from '../battle/computer';
import type { Factions } from '../battle/factions';
import type { Outcome } from '../battle/model';
import type { Side } from '../battle/terms';

export type Levels = Record<Side, Level>;
export type Counts = Record<Outcome, number>;

/** Sums over the games in which the unit was `fielded`. */
export interface UnitFigures {
  id: string;
  side: Side;
  /** 0 if it begins hidden. */
  number: number;
  /** Its troop's, unless it is a veteran with a name of its own. */
  name: string;
  troop: string;
  fielded: number;
  dealt: number;
  destroyed: number;
  exited: number;
}

/** How many of each side's units were destroyed in each square of `cell` cm, row by row. */
export interface Losses extends Record<Side, number[]> {
  cell: number;
  columns: number;
}

/** What came of simulating one battle. Every sum is whole, so the order in which games finish cannot matter. */
export interface Figures extends Counts {
  games: number;
  /** The draws that were called at the limit on simulated turns. */
  unfinished: number;
  medianTurns: number;
  /** How many games lasted each number of turns. */
  lengths: number[];
  /** The outcomes by who moved first. */
  byFirst: Record<Side, Counts>;
  /** The outcomes by set-up. The first is the deployment as it was given, in the computer's usual style. */
  bySetUp: Counts[];
  units: UnitFigures[];
  losses: Losses;
}

/** One simulated game. `index` counts from 0. */
export interface GameLine {
  index: number;
  outcome: Outcome;
  turns: number;
  first: Side | null;
}

export const OUTCOMES = ['red', 'draw', 'blue'] as const satisfies Outcome[];
export const MOST_SEED = 2 ** 32 - 1;

/** "Red 4, Bulwark Tanks". */
export const unitLabel = (
  { side, number, name }: Pick<UnitFigures, 'side' | 'number' | 'name'>,
  factions: Factions,
): string => (number === 0 ? `${factions[side].whose} hidden ${name}` : `${factions[side].tag} ${number}, ${name}`);

export const totalOf = ({ red, blue, draw }: Counts): number => red + blue + draw;

export const noCounts = (): Counts => ({ red: 0, blue: 0, draw: 0 });

export const leaderIn = ({ red, blue }: Counts): Side => (red >= blue ? 'red' : 'blue');
