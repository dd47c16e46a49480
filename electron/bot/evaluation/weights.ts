import type { Style } from '#shared/lab/terms';

/** The weights of `quick`'s heuristic, in points of damage. They were tuned by playing it against itself. */
export const WEIGHTS = {
  /** Damage piled on one unit, a unit crippled, and a unit destroyed. */
  focus: 1.1,
  crippling: 4.3,
  kill: 5.1,
  /** The last step to victory, and the share of that which each step before it is worth. */
  win: 33,
  closing: 0.18,
  /** A token that doubles put on the target or take off the primary. */
  tempo: 6.3,

  /** A unit without a token: any, one with a target, and a share of the worth of its shot. */
  ready: 0.21,
  aiming: 0.99,
  shot: 0.2,
  /** The shares of that which count when it attacks, when it moves, and when a red token comes off. */
  spendFiring: 0.23,
  spendMoving: 1.6,
  clearRed: 3.6,

  /** Of a place: the best shot from it, and each friend that could join in. */
  offence: 0.55,
  massing: 2.5,
  /** The worst that the enemy can do there, and how far that exceeds what it can do to any other unit. */
  exposure: 0.17,
  weakestLink: 1,
  /** How much an enemy with a token counts, beside one without. */
  spent: 0.58,

  /** Shares of an objective's worth: for holding it, for spoiling the enemy's hold, and for a second unit in it. */
  holding: 0.53,
  spoiling: 1.6,
  backing: 0.14,
  /** Each centimetre towards an objective, and towards the enemy. */
  toObjective: 0.13,
  hunt: 0.32,
  /** Each move towards an exit, and the last. */
  run: 32,
  leave: 4.3,
  /** Shares of that: for a unit that need not get off, for a runner's readiness, and added when time is short. */
  spare: 0.33,
  rested: 0.24,
  haste: 3.3,
  /** Each move towards an objective that must be held at the turn limit, and the share of a win that holding it is early on. */
  rush: 1.9,
  early: 0.05,
  /** How much more careful a side is that has only to survive, or to get off. */
  holdingOut: 3.7,
  escaping: 1.5,
  /** The share of an attack's worth that is left to a side that cannot win by destroying. */
  needlessFire: 0.22,
  /** How much more a shot is worth at an enemy that is nearly off the table. */
  alarm: 4,
  /** The turn by which it has lost patience with a stand-off. */
  patience: 120,
};

export type Weights = typeof WEIGHTS;

/** Above 1 it closes sooner and minds the enemy's guns less; below 1, the reverse. */
const withDaring = (daring: number): Weights => ({
  ...WEIGHTS,
  hunt: WEIGHTS.hunt * daring,
  toObjective: WEIGHTS.toObjective * daring,
  offence: WEIGHTS.offence * daring,
  exposure: WEIGHTS.exposure / daring,
  weakestLink: WEIGHTS.weakestLink / daring,
});

export const STYLE_WEIGHTS: Record<Style, Weights> = {
  usual: WEIGHTS,
  bold: withDaring(1.4),
  careful: withDaring(1 / 1.4),
};
