/** Stands for the open battle's present position where a scenario's reference is expected. No id or table is so named. */
export const OPEN_BATTLE = '@battle';

export const MOST_LAB_GAMES = 10_000;
export const MOST_CHANGES = 5;

/** The battles that are played of a scenario that is being balanced, and of each change that is offered for it. */
export const CONFIRMING_GAMES = 1000;

/** Of attackers, and of targets, in one matchup table. */
export const MOST_MATCHED = 40;
export const MOST_MATCHUP_SUPPORT = 5;

/** The ways in which the computer plays a side in a run. */
export const STYLES = ['usual', 'bold', 'careful'] as const;
export type Style = (typeof STYLES)[number];

/** One for each pairing of styles, each with a deployment of its own. */
export const SET_UPS = STYLES.length ** 2;

/** How far from its given place a unit may start. */
export const MOST_SHIFT_CM = 3;
