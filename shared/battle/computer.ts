import type { BattleCommand } from './commands';
import type { Side } from './terms';

/** `random` and `static` are baselines, for measuring the others against. */
export const LEVELS = ['gentle', 'quick', 'strong', 'random', 'static'] as const;
export type Level = (typeof LEVELS)[number];

/** A simulated game with no turn limit of its own is a draw after this many turns, counting each side's. */
export const MOST_SIMULATED_TURNS = 200;

/** How long the computer waits between steps. At `wait` it goes on only when told to. */
export const PACES = ['brisk', 'steady', 'miniatures', 'wait'] as const;
export type Pace = (typeof PACES)[number];

/** Which sides of a battle the computer plays, and how. */
export interface Seats {
  levels: Record<Side, Level | null>;
  /** The table rolls and draws for it. */
  realDice: boolean;
  pace: Pace;
}

export const NO_SEATS: Seats = { levels: { red: null, blue: null }, realDice: false, pace: 'steady' };

/** An action, with its reason in a line. */
export interface Suggestion {
  /** The commands that open the doors in its way, which come first. */
  opening?: BattleCommand[];
  command: BattleCommand;
  why: string;
}
