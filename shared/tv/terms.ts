export const FRAMINGS = ['table', 'action', 'referee'] as const;
export type FramingChoice = (typeof FRAMINGS)[number];

export const TEXT_SIZES = ['small', 'medium', 'large'] as const;
export type TextSize = (typeof TEXT_SIZES)[number];

export const QUARTER_TURNS = [0, 1, 2, 3] as const;
export type QuarterTurns = (typeof QUARTER_TURNS)[number];

export const WIDEST_MARGIN = 10;
export const LONGEST_BRIEFING = 1200;
export const MOST_HANDOUTS = 200;

/** From a tablet to a projector's throw. */
export const SCREEN_WIDTH_CM = { least: 10, most: 600 };
/** The line that is shown to be measured. */
export const TEST_LINE = { cm: 10, in: 4 };
