const SHARES = new Map([
  [1 / 4, 'a quarter'],
  [1 / 3, 'a third'],
  [1 / 2, 'half'],
  [2 / 3, 'two thirds'],
  [3 / 4, 'three quarters'],
  [1, 'all'],
]);

export const USUAL_SHARES = [...SHARES.keys()];

export const shareWords = (share: number): string => SHARES.get(share) ?? `${Math.round(share * 100)}%`;
