// New heroes, opponents and threats, with the usual values.
import { creatureFor, faceCalled, faceFor } from './faces';
import { numbering } from './groups';
import type {
  Alias,
  Character,
  Goal,
  Hero,
  HeroSheet,
  Opponent,
  OpponentSheet,
  PreparedScene,
  Step,
  Threat,
  Trait,
} from './model';
import { STARTING_GUMPTION } from './terms';

/** `index` chooses the face. */
export const newHero = (id: string, name: string, index: number): Hero => ({
  id,
  name,
  player: '',
  portrait: faceFor(index),
  gumption: STARTING_GUMPTION,
  max: STARTING_GUMPTION,
  harm: 1,
  knacks: [],
  gear: [],
  conditions: [],
});

/** Scary makes a roll Hard where it would be Tricky. Any other trait starts as a label. */
export const traitNamed = (name: string): Trait => ({ name, shift: /^scary$/i.test(name.trim()) ? 1 : 0, harm: 0 });

export const newOpponentSheet = (name: string, max: number, harm: number, traits: string[] = []): OpponentSheet => ({
  name,
  portrait: creatureFor(name),
  max,
  harm,
  traits: traits.map(traitNamed),
  note: '',
  shown: 'figures',
});

/** Several of a kind, on full Gumption and numbered: Goon, Goon 2, Goon 3. */
export function groupFrom(ids: readonly string[], sheet: OpponentSheet, others: readonly Opponent[] = []): Opponent[] {
  const numbered = numbering(others);
  return ids.map((id) => ({ ...sheet, ...numbered(sheet), id, gumption: sheet.max }));
}

/** An opponent on full Gumption. */
export const opponentFrom = (id: string, sheet: OpponentSheet, others: readonly Opponent[] = []): Opponent => ({
  ...sheet,
  ...numbering(others)(sheet),
  id,
  gumption: sheet.max,
});

/** Hiding remembers whether the figures were secret, so that revealing does not give them away. */
export const hiding = ({ shown }: OpponentSheet): Partial<OpponentSheet> =>
  shown === 'hidden' ? { shown } : { shown: 'hidden', revealsAs: shown };

export const revealing = ({ revealsAs = 'figures' }: OpponentSheet): Partial<OpponentSheet> => ({ shown: revealsAs });

export const newThreat = (id: string, name: string, countdown: number | null): Threat => ({
  id,
  name,
  note: '',
  countdown,
  hidden: false,
});

export const newGoal = (id: string, name: string, size: number): Goal => ({
  id,
  name,
  note: '',
  size,
  filled: 0,
  hidden: false,
});

/** The same name always gives the same face. */
export const newCharacter = (id: string, name: string): Character => ({
  id,
  name,
  portrait: faceCalled(name),
  note: '',
  lines: [],
  hidden: false,
});

/** Its face comes from the name that the players hear, and so says nothing of the true one. */
export const aliasCalled = (name: string): Alias => ({ name, portrait: faceCalled(name) });

export const EMPTY_SCENE: PreparedScene = {
  mode: 'scuffle',
  title: '',
  opponents: [],
  threats: [],
  goals: [],
  characters: [],
  note: '',
  backdrop: null,
  board: false,
};

/** The Harm of an opponent's attack, its traits counted. */
export const harmOf = ({ harm, traits }: OpponentSheet): number =>
  traits.reduce((sum, trait) => sum + trait.harm, harm);

/** A hero's Knacks and gear, each as the step that it gives. */
export function edgesOf({ knacks, gear }: Pick<HeroSheet, 'knacks' | 'gear'>): Step[] {
  const all = [
    ...knacks.map((name) => ({ name, shift: -1 })),
    ...gear.map(({ name, harm }) => ({ name, shift: -1, ...(harm !== null && { harm }) })),
  ];
  return [...new Map(all.map((step) => [step.name, step])).values()];
}
