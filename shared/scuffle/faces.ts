// The faces that heroes and opponents start with.
import { seeded, type Random } from '../random';
import { ASTRONAUT, FACE_PARTS, PLAIN_CREATURES, SPECIES, type FaceParts } from './looks';
import type { Face, Portrait } from './model';

type Choices<T> = readonly [T, ...T[]];
type Species = keyof typeof SPECIES;

export const SUITS = ['#62e8bf', '#ff9ec4', '#ffc45c', '#8fd0ff', '#d0b0ff', '#ff9150', '#93d84e', '#f2f4fb'] as const;
export const HAIRS = ['#33203a', '#e0a030', '#a8431f', '#14141c', '#e8e8f0', '#6a4226', '#e0508c', '#3f7fe0'] as const;
export const HIDES = ['#93d84e', '#b4bddb', '#ff9ec4', '#ffb070', '#8fd0ff', '#d0b0ff', '#ff7a6b', '#62e8bf'] as const;

const SKINS_OF = {
  human: ['#c68a5e', '#f3c9a5', '#e5ab80', '#8d5a3b', '#5f3b26'],
  alien: ['#9be08a', '#9cc4ff', '#c9a2f5', '#ff9d7a'],
  robot: ['#cfd3e0', '#e8c15a', '#7fd4d0'],
} as const;
export const SKINS = Object.values(SKINS_OF).flat();

const nth = <T>(choices: Choices<T>, index: number): T => choices[index % choices.length] ?? choices[0];

const speciesOf = (head: FaceParts['head']): Species =>
  (['alien', 'robot'] as const).find((species) => SPECIES[species].some((each) => each === head)) ?? 'human';

/** A head of another species brings a skin that suits it. */
export function withParts(face: Face, changes: Partial<FaceParts>): Face {
  const was = face.parts ?? ASTRONAUT;
  const parts = { ...was, ...changes };
  const species = speciesOf(parts.head);
  return { ...face, parts, skin: species === speciesOf(was.head) ? face.skin : SKINS_OF[species][0] };
}

export function randomFace(random: Random): Face {
  const one = <T>(choices: Choices<T>): T => nth(choices, Math.floor(random() * choices.length));
  const sometimes = <T>(chance: number, choices: Choices<T>): T => (random() < chance ? one(choices) : choices[0]);
  const head = one(FACE_PARTS.head);
  const species = speciesOf(head);
  const parts = {
    head,
    hairdo: sometimes(species === 'human' ? 1 : 0.3, FACE_PARTS.hairdo),
    helmet: sometimes(0.7, FACE_PARTS.helmet),
    extra: sometimes(species === 'human' ? 0.7 : 0.35, FACE_PARTS.extra),
    outfit: one(FACE_PARTS.outfit),
  };
  return { kind: 'face', suit: one(SUITS), skin: one(SKINS_OF[species]), hair: one(HAIRS), parts };
}

type Row = [
  skin: string,
  hair: string,
  head: FaceParts['head'],
  hairdo: FaceParts['hairdo'],
  helmet: FaceParts['helmet'],
  extra: FaceParts['extra'],
  outfit: FaceParts['outfit'],
];

const FIRST_CREW: readonly Row[] = [
  ['#c68a5e', '#33203a', 'slender', 'curls', 'headset', 'none', 'overalls'],
  ['#f3c9a5', '#e0a030', 'round', 'bunches', 'bubble', 'freckles', 'spacesuit'],
  ['#e5ab80', '#a8431f', 'rugged', 'quiff', 'none', 'plaster', 'jacket'],
  ['#9be08a', '#14141c', 'saucer', 'none', 'feelers', 'none', 'uniform'],
  ['#cfd3e0', '#e0508c', 'screen', 'none', 'none', 'scarf', 'armour'],
  ['#ff9d7a', '#6a4226', 'cat', 'none', 'pilot', 'none', 'jacket'],
  ['#8d5a3b', '#e8e8f0', 'elder', 'none', 'captain', 'beard', 'uniform'],
  ['#c9a2f5', '#3f7fe0', 'cyclops', 'mohawk', 'none', 'none', 'armour'],
];

/** The first heroes of a crew each have a head of their own. Later ones are shuffled. */
export function faceFor(index: number): Face {
  const row = FIRST_CREW[index];
  if (!row) return randomFace(seeded(index));
  const [skin, hair, head, hairdo, helmet, extra, outfit] = row;
  return { kind: 'face', suit: nth(SUITS, index), skin, hair, parts: { head, hairdo, helmet, extra, outfit } };
}

/** The first place in `faceFor` whose face nobody in the crew has, even after others have left. */
export function freeFace(crew: readonly { portrait: Portrait }[]): number {
  const looks = ({ parts = ASTRONAUT }: Face): string => `${parts.head} ${parts.hairdo} ${parts.helmet}`;
  const taken = new Set(crew.flatMap(({ portrait }) => (portrait.kind === 'face' ? looks(portrait) : [])));
  let index = 0;
  while (taken.has(looks(faceFor(index)))) index++;
  return index;
}

const sumOf = (name: string): number =>
  Array.from(name).reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);

/** The same name always gives the same face. */
export const faceCalled = (name: string): Face => randomFace(seeded(sumOf(name)));

/** The same name always gives the same creature. */
export function creatureFor(name: string): Portrait {
  const sum = sumOf(name);
  return { kind: 'creature', creature: nth(PLAIN_CREATURES, sum), colour: nth(HIDES, sum) };
}
