import type { Figure } from '#shared/battle/views';

export const figure = (changes: Partial<Figure> = {}): Figure => ({
  id: 'r1',
  side: 'red',
  number: 1,
  name: 'Colony Rifles',
  silhouette: 'infantry',
  base: { width: 4, depth: 2 },
  at: [10, 10, 0],
  temporary: 0,
  permanent: 0,
  yellow: false,
  red: false,
  status: 'on-table',
  crippled: false,
  peril: null,
  ...changes,
});
