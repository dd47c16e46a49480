/** The weights of `quick`'s heuristic, in points of damage. They were tuned by playing it against itself. */
export const STYLE = {
  /** Damage piled on one unit, a unit crippled, and a unit destroyed. */
  focus: 0.62,
  crippling: 3.4,
  kill: 3.6,
  /** The last step to victory, and the share of that which each step before it is worth. */
  win: 31,
  closing: 0.19,
  /** A token that doubles put on the target or take off the primary. */
  tempo: 2.7,

  /** A unit without a token: any, one with a target, and a share of the worth of its shot. */
  ready: 0.27,
  aiming: 0.85,
  shot: 0.16,
  /** The shares of that which count when it attacks, when it moves, and when a red token comes off. */
  spendFiring: 0.41,
  spendMoving: 1.6,
  unpin: 2.5,

  /** Of a place: the best shot from it, and each friend that could join in. */
  offence: 0.32,
  massing: 2.1,
  /** The worst that the enemy can do there, and how far that exceeds what it can do to any other unit. */
  exposure: 0.22,
  weakestLink: 1,
  /** How much an enemy with a token counts, beside one without. */
  spent: 0.62,

  /** Shares of an objective's worth: for holding it, for spoiling the enemy's hold, and for a second unit in it. */
  holding: 0.5,
  spoiling: 1.2,
  backing: 0.1,
  /** Each centimetre towards an objective, and towards the enemy. */
  errand: 0.23,
  hunt: 0.23,
  /** Each move towards an exit, and the last. */
  run: 4,
  leave: 4,
  /** The turn by which it has lost patience with a stand-off. */
  patience: 120,
};

export type Style = typeof STYLE;
