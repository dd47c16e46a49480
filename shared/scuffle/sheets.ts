// New heroes, opponents and threats, with the usual values.
import { creatureFor, faceFor } from './faces';
import type { Hero, Opponent, OpponentSheet, PreparedScene, Threat, Trait } from './model';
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

/** A second opponent of a name is numbered. A hidden namesake is not counted, or the number would give it away. */
function freeName(wanted: string, others: readonly Opponent[]): string {
  const taken = new Set(others.filter(({ shown }) => shown !== 'hidden').map(({ name }) => name));
  // The one after "Goon 2" is "Goon 3", but "Unit 7" is a name of its own unless there is a "Unit".
  const unnumbered = wanted.replace(/ \d+$/, '');
  const stem = (taken.has(unnumbered) ? unnumbered : wanted).slice(0, 190);
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}

/** An opponent on full Gumption. */
export const opponentFrom = (id: string, sheet: OpponentSheet, others: readonly Opponent[] = []): Opponent => ({
  ...sheet,
  id,
  name: freeName(sheet.name, others),
  gumption: sheet.max,
});

/** The changes, with a number in the name if they bring a hidden opponent into sight beside a namesake. */
export function numberedIfRevealed(
  opponent: Opponent,
  changes: Partial<OpponentSheet>,
  opponents: readonly Opponent[],
): Partial<OpponentSheet> {
  const { name, shown } = { ...opponent, ...changes };
  const free = opponent.shown === 'hidden' && shown !== 'hidden' ? freeName(name, opponents) : name;
  return free === name ? changes : { ...changes, name: free };
}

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

export const EMPTY_SCENE: PreparedScene = {
  title: '',
  opponents: [],
  threats: [],
  note: '',
  backdrop: null,
  board: false,
};

/** The Harm of an opponent's attack, its traits counted. */
export const harmOf = ({ harm, traits }: OpponentSheet): number =>
  traits.reduce((sum, trait) => sum + trait.harm, harm);
