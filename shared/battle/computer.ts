/** `random` and `static` are baselines, for measuring the others against. */
export const LEVELS = ['quick', 'strong', 'random', 'static'] as const;
export type Level = (typeof LEVELS)[number];

/** A simulated game is a draw after this many turns, counting each side's. */
export const MOST_SIMULATED_TURNS = 200;
