import type { Creature } from '#shared/scuffle/looks';
import type { OpponentSheet, Trait } from '#shared/scuffle/model';
import { traitNamed } from '#shared/scuffle/sheets';

const easier = (name: string): Trait => ({ name, shift: -1, harm: 0 });
const harder = (name: string): Trait => ({ name, shift: 1, harm: 0 });
const deadlier = (name: string): Trait => ({ name, shift: 0, harm: 1 });
const scary = traitNamed('Scary');

type Row = [
  name: string,
  creature: Creature,
  colour: string,
  gumption: number,
  harm: number,
  traits: Trait[],
  note: string,
];

const ROWS: Row[] = [
  ['Dock Rat', 'rat', '#b4bddb', 1, 1, [easier('Cowardly')], 'Bolts as soon as it has stolen something shiny.'],
  [
    'Parking Drone',
    'drone',
    '#ffb070',
    2,
    1,
    [traitNamed('Flying')],
    'Stops to print a ticket for anything left unattended.',
  ],
  [
    'Cable Mite Swarm',
    'swarm',
    '#93d84e',
    3,
    1,
    [traitNamed('Everywhere')],
    'Follows the strongest power source in the room.',
  ],
  ['Press-Gang Bosun', 'bosun', '#ff7a6b', 3, 1, [traitNamed('Loud')], 'Wants recruits, not casualties. Has a quota.'],
  [
    'Leftover Casserole',
    'casserole',
    '#ffb070',
    4,
    1,
    [easier('Sluggish')],
    'Left in the galley for a year. It remembers who left it.',
  ],
  [
    'Withering Critic',
    'critic',
    '#d0b0ff',
    2,
    2,
    [traitNamed('Smug')],
    'Fights only with remarks. Cannot bear to be ignored.',
  ],
  [
    'Repossession Unit',
    'bailiff',
    '#8fd0ff',
    5,
    1,
    [harder('Armoured')],
    'Will stand down for the right form, correctly stamped.',
  ],
  [
    'Glass Mantis',
    'mantis',
    '#62e8bf',
    3,
    1,
    [deadlier('Razor arms')],
    'Nearly invisible until something is spilled on it.',
  ],
  [
    'Comet Hound',
    'hound',
    '#8fd0ff',
    4,
    2,
    [traitNamed('Fast')],
    'Chases whatever runs. Fetches, if anyone thinks to throw.',
  ],
  [
    'Admiral Understudy',
    'admiral',
    '#ff9ec4',
    5,
    2,
    [scary],
    'Has waited years for this speech and means to finish it.',
  ],
  ['Hungry Nebula', 'nebula', '#d0b0ff', 7, 2, [scary, traitNamed('Vast')], 'Eats light. In the dark it falls asleep.'],
  [
    'Demolition Nanny',
    'nanny',
    '#ff7a6b',
    8,
    2,
    [scary, deadlier('Wrecking ball')],
    'Two job lists were merged. It is past your bedtime.',
  ],
];

/** Our own opponents, with which a referee's list begins. */
export const STARTER_OPPONENTS: OpponentSheet[] = ROWS.map(([name, creature, colour, max, harm, traits, note]) => ({
  name,
  portrait: { kind: 'creature', creature, colour },
  max,
  harm,
  traits,
  note,
  shown: 'figures',
}));
