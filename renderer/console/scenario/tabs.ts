import type { Place } from '#shared/battle/readiness';

export type Tab = Place['tab'];

export const TABS: Record<Tab, string> = {
  terrain: 'Terrain',
  map: 'Map image',
  forces: 'Forces',
  deployment: 'Deployment',
  events: 'Events',
  victory: 'Victory',
};
