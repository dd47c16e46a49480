export const OUTLOOKS = ['tight-spot', 'evenly-matched', 'high-ground'] as const;
export const SITUATIONS = ['pinned-down', 'trading-blows', 'in-the-clear'] as const;
export const DIFFICULTIES = ['easy', 'tricky', 'hard', 'epic'] as const;
/** A `check` is a roll outside any round. */
export const RESPONSES = ['defend', 'counter', 'both', 'act', 'check'] as const;
export const TWISTS = ['snag', 'benefit'] as const;

export type Outlook = (typeof OUTLOOKS)[number];
export type Situation = (typeof SITUATIONS)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];
export type Response = (typeof RESPONSES)[number];
export type Twist = (typeof TWISTS)[number];

export const OUTLOOK_NAMES: Record<Outlook, string> = {
  'tight-spot': 'In A Tight Spot',
  'evenly-matched': 'Evenly Matched',
  'high-ground': 'High Ground',
};

export const OUTLOOK_ROLLS: Record<Outlook, string> = {
  'tight-spot': '2d6, keep the lower',
  'evenly-matched': '1d6',
  'high-ground': '2d6, keep the higher',
};

export const SITUATION_NAMES: Record<Situation, string> = {
  'pinned-down': 'Pinned Down',
  'trading-blows': 'Trading Blows',
  'in-the-clear': 'In The Clear',
};

export const RESPONSE_NAMES: Record<Response, string> = {
  defend: 'Defend',
  counter: 'Counterattack',
  both: 'Both',
  act: 'Act',
  check: 'Check',
};

export const RESPONSE_MEANINGS: Record<Response, string> = {
  defend: 'Success avoids the Harm',
  counter: 'Take the hit and strike back',
  both: 'Dodge and strike: one step harder',
  act: 'Strike, or do something else, at no risk',
  check: '',
};

export const USUAL_LADDER: Record<Difficulty, number> = { easy: 5, tricky: 10, hard: 15, epic: 20 };
export const STARTING_GUMPTION = 3;
export const MOST_GUMPTION = 999;
export const MOST_HEAT = 999;
/** The most segments in a goal's clock. */
export const MOST_SEGMENTS = 12;

/** The markers' board, in the same centimetres as a battle's table. It has a TV's shape. */
export const STAGE = { width: 64, height: 36 };

/** How wide a marker is on that board. */
export const STAGE_MARKER = 6.5;

/** How wide a map's usual marker may be, in centimetres. */
export const MARKER_SIZES = { least: 1, most: 20 };

/** What a game is called in a sentence. */
export const wordFor = ({ mode }: { mode: string }): string => (mode === 'scene' ? 'scene' : 'scuffle');

export const isTakenOut = ({ gumption }: { gumption: number }): boolean => gumption === 0;

/** Whether the response strikes, and so can be spent on something else. */
export const strikes = (response: Response | null): boolean =>
  response === 'counter' || response === 'both' || response === 'act';

export const isReached = ({ filled, size }: { filled: number; size: number }): boolean => filled >= size;

/** Whether a success with the response can fill a goal's clock. */
export const furthers = (response: Response | null): boolean => response === 'check' || strikes(response);

/** No number is printed for how much worse Snags get, so Heat is shown as one of three cues. */
export const heatTier = (heat: number): 0 | 1 | 2 => (heat < 2 ? 0 : heat < 4 ? 1 : 2);
export const HEAT_CUES = ['Snags are a nuisance', 'Snags are serious', 'Snags are dire'] as const;
