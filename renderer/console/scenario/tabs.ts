import type { EditorLocation } from '#shared/battle/readiness';

export type Tab = EditorLocation['tab'] | 'briefing';

export const TABS: Record<Tab, string> = {
  terrain: 'Terrain',
  map: 'Map image',
  forces: 'Forces',
  deployment: 'Deployment',
  events: 'Events',
  rules: 'Rules',
  victory: 'Victory',
  briefing: 'Briefing',
};

export const isForUnits = (tab: Tab): boolean => tab === 'forces' || tab === 'deployment';
