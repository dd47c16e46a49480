import type { Look } from '#shared/battle/terms';
import { Ramp, type Colour } from './relief/colour';
import type { Daylight } from './relief/light';

type Some<Item> = readonly [Item, ...Item[]];

export type Plant = 'bush' | 'palm' | 'toadstool' | 'fir' | 'crystal' | 'agave' | 'cactus';
export type Building =
  'block' | 'dome' | 'hangar' | 'tanks' | 'solar' | 'pad' | 'dish' | 'glasshouse' | 'hall' | 'stack';

/** A palette and a few shapes. All are dull, so that units stay the brightest things on the table. */
export interface World extends Daylight {
  soil: Ramp;
  rock: Ramp;
  leaf: Ramp;
  /** From the deeps to the shore. */
  liquid: Ramp;
  /** What is on the liquid. */
  surface: 'ripples' | 'lilies' | 'ice' | 'lava' | 'bubbles';
  /** Fruit, flowers and spots. */
  bloom: Colour;
  /** How high the wind's ripples are and how rough the ground is, in centimetres. */
  dunes: number;
  grain: number;
  litter: 'cracks' | 'tufts' | 'craters' | null;
  /** How much of the soil has settled on roofs, roads and rocks. */
  drift: number;
  plants: Some<Plant>;
  buildings: Some<Building>;
  hulls: Some<Colour>;
  trims: Some<Colour>;
  paving: Colour;
}

const WORLDS: Record<Look, World> = {
  dust: {
    sun: [1, 0.9, 0.74],
    sky: [0.36, 0.37, 0.5],
    soil: new Ramp(0x5c483e, 0x80654e, 0xa08460, 0xbfa57a),
    rock: new Ramp(0x3f2d34, 0x7a5244, 0xa87a58, 0xc9a67c),
    leaf: new Ramp(0x0b2f36, 0x1d5f5a, 0x3f917a, 0x9ad0a2),
    liquid: new Ramp(0x083252, 0x11708c, 0x45bdb8),
    surface: 'ripples',
    bloom: 0xf0a050,
    dunes: 0.1,
    grain: 0.016,
    litter: 'cracks',
    drift: 0.35,
    plants: ['bush', 'bush', 'palm'],
    buildings: ['block', 'block', 'block', 'dome', 'dome', 'hangar', 'tanks', 'solar', 'dish', 'pad', 'hall'],
    hulls: [0xd2cdc2, 0xb3bac4, 0xd6c5a6, 0x96a1b0],
    trims: [0xcf7d2c, 0x2c8b94],
    paving: 0x7b7d86,
  },
  grass: {
    sun: [1, 0.95, 0.78],
    sky: [0.34, 0.39, 0.5],
    soil: new Ramp(0x2c3f33, 0x425940, 0x61744a, 0x939464),
    rock: new Ramp(0x2f3642, 0x59616c, 0x8a8f8e, 0xb4b5a6),
    leaf: new Ramp(0x221a36, 0x4d345e, 0x855a84, 0xcca6bc),
    liquid: new Ramp(0x082840, 0x145a72, 0x4c9f9c),
    surface: 'lilies',
    bloom: 0xf0e2b0,
    dunes: 0,
    grain: 0.03,
    litter: 'tufts',
    drift: 0.15,
    plants: ['bush', 'bush', 'toadstool'],
    buildings: ['hall', 'hall', 'block', 'glasshouse', 'glasshouse', 'dome', 'tanks', 'solar', 'pad', 'dish'],
    hulls: [0xd8d6c8, 0xbcc4c2, 0xc9bca0],
    trims: [0xb0693a, 0x3c7f86, 0xb99a3e],
    paving: 0x80847f,
  },
  snow: {
    sun: [0.76, 0.68, 0.56],
    sky: [0.38, 0.44, 0.58],
    soil: new Ramp(0x7890b0, 0xa0b5cc, 0xc4d3e2, 0xe8f0f6),
    rock: new Ramp(0x1e263c, 0x3d4964, 0x66758f, 0x94a4ba),
    leaf: new Ramp(0x0e2432, 0x1a4650, 0x34727a, 0x7fb0b4),
    liquid: new Ramp(0x06183a, 0x0e4274, 0x3c94c0),
    surface: 'ice',
    bloom: 0xf2f8ff,
    dunes: 0.12,
    grain: 0.009,
    litter: null,
    drift: 0.85,
    plants: ['fir'],
    buildings: ['hangar', 'hangar', 'block', 'block', 'dome', 'tanks', 'dish', 'stack', 'pad'],
    hulls: [0xc9cfd8, 0xc98a4a, 0x8e9bb0, 0xb8c0c8],
    trims: [0xe07a28, 0x3a4660],
    paving: 0x6b7486,
  },
  moon: {
    sun: [1.12, 1.08, 1.02],
    sky: [0.26, 0.26, 0.4],
    soil: new Ramp(0x2c293e, 0x48445e, 0x6e6884, 0xaea8bc),
    rock: new Ramp(0x15131f, 0x332e44, 0x625a76, 0xaea6bc),
    leaf: new Ramp(0x141a48, 0x2c48a0, 0x4c96cc, 0xb8f0f4),
    liquid: new Ramp(0xffb038, 0xd8500c, 0x701606),
    surface: 'lava',
    bloom: 0x7ad8e8,
    dunes: 0,
    grain: 0.028,
    litter: 'craters',
    drift: 0.2,
    plants: ['crystal'],
    buildings: ['dome', 'dome', 'dome', 'block', 'solar', 'solar', 'tanks', 'dish', 'pad', 'glasshouse'],
    hulls: [0xcfd1d8, 0xaeb4c2, 0xbfbcb2],
    trims: [0xc9a038, 0x3a8c9a],
    paving: 0x5e6272,
  },
  'red-desert': {
    sun: [0.98, 0.93, 0.8],
    sky: [0.36, 0.36, 0.48],
    soil: new Ramp(0x48322f, 0x6c493d, 0x8c6450, 0xb08a6c),
    rock: new Ramp(0x1e1820, 0x3e3036, 0x6a524e, 0xa88c78),
    leaf: new Ramp(0x1f2c26, 0x42603f, 0x7f9556, 0xcbcf8a),
    liquid: new Ramp(0x0c3a34, 0x2f7f4c, 0xa6c24e),
    surface: 'bubbles',
    bloom: 0xf0c860,
    dunes: 0.14,
    grain: 0.018,
    litter: 'cracks',
    drift: 0.45,
    plants: ['agave', 'agave', 'cactus'],
    buildings: ['stack', 'tanks', 'tanks', 'block', 'block', 'hangar', 'dome', 'solar', 'pad'],
    hulls: [0xcfc4b0, 0x9c9a98, 0xb9a58a],
    trims: [0xd0a030, 0x35807c],
    paving: 0x6f6a6c,
  },
  deck: {
    sun: [0.86, 0.86, 0.86],
    sky: [0.38, 0.42, 0.5],
    soil: new Ramp(0x272d39, 0x3c4553, 0x535e6e, 0x76828f),
    rock: new Ramp(0x1a1e28, 0x39414f, 0x667180, 0xa0a9b4),
    leaf: new Ramp(0x0f2c20, 0x255c34, 0x52924a, 0xa6d07c),
    liquid: new Ramp(0x03242e, 0x0a6468, 0x3cc0a8),
    surface: 'bubbles',
    bloom: 0xe890e0,
    dunes: 0,
    grain: 0,
    litter: null,
    drift: 0,
    plants: ['bush'],
    buildings: ['block'],
    hulls: [0x9aa2ac, 0x6c7684],
    trims: [0xb8782e, 0x3a7f84, 0x6f7a4c, 0x8a909a],
    paving: 0x2c3446,
  },
};

export const worldOf = ({ look = 'dust' }: { look?: Look }): World => WORLDS[look];

export const LAMPS = { warm: 0xffc266, cool: 0x5fe0ff, green: 0x66f0a8 };
export const METAL = { dark: 0x232834, middle: 0x596272, pale: 0xb4bcc6 };
export const HAZARD = 0xc9a232;
export const GLASS = 0x2a7c9c;
