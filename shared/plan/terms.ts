export const READY_CAMPAIGN = 'Long Overdue';

export const MOST_PLACES = 60;
/** Outcomes of a place, flags of an outcome, and things that a place owes to flags. */
export const MOST_IN_A_PLACE = 20;

/** The map's shape. A painted world is a table of this many centimetres. */
export const MAP_SIZE = { width: 120, height: 90 };

/** What a painted world can have under a place. */
export const LANDMARKS = ['hill', 'town', 'wood', 'rock', 'rubble', 'water'] as const;

export type Landmark = (typeof LANDMARKS)[number];

/** How the lab and the scenario editor know the battle at a place. No table or library id has this form. */
export const placeReference = (id: string): string => `Place ${id}`;

export const placeReferredTo = (reference: string): string | undefined => /^Place (.+)$/s.exec(reference)?.[1];
