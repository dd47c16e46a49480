// What a battle is waiting for, as it is put to the players.
import type { Side, UnitType } from './terms';

/** The actions that the rules allow the side to act, by the numbers on the badges. It may always pass. */
export interface ActionChoices {
  move: number[];
  /** Each enemy that can be attacked, and the units that could lead the attack. */
  attack: { target: number; with: number[] }[];
  /** Null with no yellow token to clear. A unit that also has a red token is not freed. */
  clearYellow: { frees: number[] } | null;
  /** Those with a red token, of which one may lose it. */
  clearRed: number[];
}

interface OptionShown {
  /** What the referee presses for it. A long list runs out of keys. */
  key: string | null;
  label: string;
  detail: string;
}

/** `side` is who must answer, and null if both must, or the referee. */
export type Prompt = { side: Side | null } & (
  | { kind: 'card' }
  | { kind: 'action'; choices: ActionChoices }
  | { kind: 'choice'; question: string; options: OptionShown[] }
  /** "Roll two d6 and add them", and what the roll decides unless that is on show already. */
  | { kind: 'roll'; words: string; purpose: string }
);

/** What a unit can do as it is now, crippled or not. */
export interface UnitFacts {
  type: UnitType;
  move: number;
  /** Against each type: "2d6H". */
  dice: Record<UnitType, string>;
}
