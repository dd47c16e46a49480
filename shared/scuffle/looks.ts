// The names of the parts, creatures and backdrops that the app draws.

const HUMANS = ['round', 'rugged', 'slender', 'elder'] as const;
const ALIENS = ['saucer', 'cyclops', 'cat', 'squid', 'lizard'] as const;
const ROBOTS = ['tin', 'visor', 'screen'] as const;

export const FACE_PARTS = {
  head: [...HUMANS, ...ALIENS, ...ROBOTS],
  hairdo: ['none', 'fringe', 'spikes', 'curls', 'bob', 'long', 'bun', 'bunches', 'mohawk', 'quiff'],
  helmet: ['none', 'space', 'bubble', 'trooper', 'pilot', 'captain', 'ranger', 'headset', 'feelers'],
  extra: ['none', 'glasses', 'shades', 'patch', 'scanner', 'moustache', 'beard', 'freckles', 'plaster', 'scarf'],
  outfit: ['spacesuit', 'uniform', 'jacket', 'armour', 'overalls'],
} as const;

export type FacePart = keyof typeof FACE_PARTS;
export type FaceParts = { [Part in FacePart]: (typeof FACE_PARTS)[Part][number] };

export const SPECIES = { human: HUMANS, alien: ALIENS, robot: ROBOTS };

/** The parts of a face that names none, as in format 1. */
export const ASTRONAUT: FaceParts = {
  head: 'round',
  hairdo: 'fringe',
  helmet: 'space',
  extra: 'none',
  outfit: 'spacesuit',
};

/** These suit any name, so an opponent that is typed in gets one of them. */
export const PLAIN_CREATURES = ['beast', 'robot', 'blob', 'bug', 'villain'] as const;

export const CREATURES = [
  ...PLAIN_CREATURES,
  'rat',
  'drone',
  'swarm',
  'bosun',
  'casserole',
  'critic',
  'bailiff',
  'mantis',
  'hound',
  'admiral',
  'nebula',
  'nanny',
] as const;
export type Creature = (typeof CREATURES)[number];

export const BACKDROPS = ['bridge', 'cave', 'desert', 'jungle', 'city', 'space'] as const;
export type Backdrop = (typeof BACKDROPS)[number];

/** A scuffle's backdrop is one of ours, or else the name of a picture. */
export const isDrawn = (backdrop: string): backdrop is Backdrop => BACKDROPS.some((name) => name === backdrop);
