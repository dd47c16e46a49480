import type { Point } from '../geometry/points';

/** Whose rule it is: the author's, ours where the author is silent, or an option that this game has on. */
export type Source = 'printed' | 'ruling' | 'option';

/** Why a command or an answer is not accepted. */
export interface Refusal {
  code: string;
  /** Tells this refusal from the command's others, so that a waiver covers it alone. */
  id: string;
  /** A few words, for the spot on the board. */
  title: string;
  /** The rule and the figures. */
  text: string;
  /** Null for input that makes no sense, which no rule is about. */
  source: Source | null;
  /** A broken rule can be allowed anyway; an unknown unit cannot. */
  waivable: boolean;
  /** The ids of the units or people involved. */
  who: string[];
  /** The terrain involved, and where. */
  piece?: string;
  at?: Point;
}

/** A refusal of input that makes no sense. */
export const invalidInput = (code: string, title: string, text: string, who: string[] = []): Refusal => ({
  code,
  id: [code, ...who].join(':'),
  title,
  text,
  source: null,
  waivable: false,
  who,
});

/** A refused command, and the nearest one that would be accepted. */
export interface Verdict<Command> {
  refusals: Refusal[];
  alternative: { label: string; command: Command } | null;
}
