import type { Side, Token } from '#shared/battle/terms';

// Shapes that the board draws on a canvas. The page draws the tokens from them too, and copies the badges in
// `SideBadge.svelte`. Colours are the names of design tokens.

export const BADGE_SIZE = 24;
export const BADGE_RIM = 1.4;

/** `middle` is the height, as a share of the badge's, on which a number looks centred. */
export const BADGES: Record<Side, { path: string; fill: string; ink: string; middle: number }> = {
  red: { path: 'M1.5 1H22.5V16L12 23.3L1.5 16Z', fill: 'red-fill', ink: 'paper', middle: 0.43 },
  blue: {
    path: 'M4 1.5H20Q22.5 1.5 22.5 4V20Q22.5 22.5 20 22.5H4Q1.5 22.5 1.5 20V4Q1.5 1.5 4 1.5Z',
    fill: 'blue-fill',
    ink: 'ink',
    middle: 0.5,
  },
};

export const TOKEN_SIZE = 32;

/** Each token's shapes, from the back. */
export const TOKENS: Record<Token, { path: string; fill: string }[]> = {
  yellow: [
    { path: 'M0 16a16 16 0 1 1 32 0a16 16 0 1 1 -32 0Z', fill: 'ink' },
    { path: 'M2 16a14 14 0 1 1 28 0a14 14 0 1 1 -28 0Z', fill: 'token-yellow' },
    // An hourglass. It is solid, with round bulbs, so that it does not read as a cross when small.
    {
      path: 'M8.5 6.5H23.5V9H21.6V10.5Q21.6 14 17.6 16Q21.6 18 21.6 21.5V23H23.5V25.5H8.5V23H10.4V21.5Q10.4 18 14.4 16Q10.4 14 10.4 10.5V9H8.5Z',
      fill: 'ink',
    },
  ],
  red: [
    { path: 'M31.9 22.6L22.6 31.9L9.4 31.9L0.1 22.6L0.1 9.4L9.4 0.1L22.6 0.1L31.9 9.4Z', fill: 'paper' },
    {
      path: 'M29.3 21.5L21.5 29.3L10.5 29.3L2.7 21.5L2.7 10.5L10.5 2.7L21.5 2.7L29.3 10.5ZM7 18.8L25 18.8L25 13.2L7 13.2Z',
      fill: 'token-red',
    },
  ],
};
