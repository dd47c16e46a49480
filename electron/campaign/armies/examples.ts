import type { Emblem } from '#shared/battle/factions';
import type { Side } from '#shared/battle/terms';

/** Two armies to start from, as pairs of a name and a troop. Each fills a force in either published scenario. */
export const EXAMPLE_ARMIES: Record<Side, { name: string; emblem: Emblem; units: [string, string][] }> = {
  red: {
    name: 'The Crimson Dominion',
    emblem: 'crown',
    units: [
      ['The Old Guard', 'Void Guard'],
      ['Cinder Company', 'Colony Rifles'],
      ['The Can Openers', 'Lance Teams'],
      ['Iron Aunties', 'Bulwark Tanks'],
      ['Big Soprano', 'Starfall Battery'],
      ['Lady Longshanks', 'Heron Strider'],
    ],
  },
  blue: {
    name: 'The Free Colonies',
    emblem: 'star',
    units: [
      ['Tolliver Militia', 'Colony Rifles'],
      ['The Fireflies', 'Comet Jumpers'],
      ['Sand Devils', 'Dust Skimmers'],
      ['The Doorstops', 'Bulwark Tanks'],
      ['Needle Squad', 'Lance Teams'],
      ['Old Thunder', 'Storm Herald'],
    ],
  },
};
