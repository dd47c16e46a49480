/** The most characters in one of the journal's notes. */
export const LONGEST_NOTE = 200_000;
