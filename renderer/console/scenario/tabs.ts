export const TABS = {
  terrain: 'Terrain',
  map: 'Map image',
  forces: 'Forces',
  deployment: 'Deployment',
  events: 'Events',
  victory: 'Victory',
} as const;

export type Tab = keyof typeof TABS;
