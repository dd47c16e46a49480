/** Stands for the open battle's present position where a scenario's reference is expected. No id or table is so named. */
export const OPEN_BATTLE = '@battle';

export const MOST_LAB_GAMES = 10_000;
export const MOST_CHANGES = 5;

/** Of attackers, and of targets, in one matchup table. */
export const MOST_MATCHED = 40;
export const MOST_MATCHUP_SUPPORT = 5;
