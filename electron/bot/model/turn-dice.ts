import { rollOf, type Rng } from '../rng';

/** The made-up chance of one simulated turn. */
export interface TurnDice {
  /** Where the next card lies among those that are left, from 0 to just under 1. */
  cut: number;
  roll: (die: number) => number;
  recover: (die: number) => number;
}

/** The card and the first recovery die are settled first, so that plans that are compared on one seed meet the same. */
export function turnDice(rng: Rng): TurnDice {
  const cut = rng();
  const firstRecovery = rng();
  let recoveries = 0;
  return {
    cut,
    roll: (die) => rollOf(die, rng),
    recover: (die) => rollOf(die, recoveries++ === 0 ? () => firstRecovery : rng),
  };
}
