import type { Asked } from './asks';
import type { Waiver } from './record';

export interface LogLine {
  /** The number of entries played once this one is done: the game can be shown as it was then. */
  step: number;
  /** The turn or round. */
  turn: number;
  /** Who acted, in the rule set's own word. */
  by: string;
  text: string;
  /** The referee set something by hand, or allowed it against a rule. */
  override: boolean;
}

export interface LogPage {
  lines: LogLine[];
  /** Whether there are lines before these. */
  more: boolean;
}

/** What the console knows of play, whichever game it is. */
export interface PlayView<Command> {
  step: number;
  /** The command under way. Its last ask is the open one. */
  pending: { command: Command; waived: Waiver[]; prompted: boolean; asked: Asked[] } | null;
  /** A command is under way, but it involves a secret and so is not in `pending`. */
  halted: boolean;
  /** What was rolled and drawn for the last command, which can still be retyped. */
  last: Asked[];
  log: LogPage;
  canUndo: boolean;
  canRedo: boolean;
}
