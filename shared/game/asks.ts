import type { Card } from '../cards';
import type { Die } from '../dice';

/**
 * What a rule needs from the table before it can go on. Each thing asked for has a key that is unique within its
 * command, so that an answer outlives a change to the command or to another answer.
 */
export type Ask = RollAsk | CardAsk | ChoiceAsk | ConfirmAsk;

interface About {
  /** What it is asked for, where one key serves several things. An answer is dropped when this changes. */
  about?: string;
}

export interface DieAsk {
  key: string;
  die: Die;
  label: string;
  /** The id of the unit or person whose die it is, where several roll at once. */
  who?: string;
}

interface RollAsk extends About {
  kind: 'roll';
  title: string;
  /** What the roll decides. */
  detail: string;
  dice: DieAsk[];
}

export interface CardAsk extends About {
  kind: 'card';
  key: string;
  title: string;
  /** The cards that are out of the deck. */
  drawn: readonly Card[];
}

export interface Option {
  id: string;
  label: string;
  detail: string;
  /** The number on the badge of the one whom it concerns. */
  number?: number;
  /** It is on offer only because of something that the players do not know. */
  secret?: boolean;
  /** Where several are picked one by one: it has been, and choosing it again takes it back. */
  picked?: boolean;
}

export interface ChoiceAsk extends About {
  kind: 'choice';
  key: string;
  title: string;
  /** What is being chosen, in the rule set's own word. */
  of: string;
  options: Option[];
}

/** The referee's word that a proposed outcome stands. Its answer is `true`. */
interface ConfirmAsk extends About {
  kind: 'confirm';
  key: string;
  title: string;
}

export interface CardAnswer {
  card: Card;
  /** How to take a card that the app counts as drawn already. */
  ifDrawn?: 'reshuffle' | 'allow';
}

/** A face, a card, or an option's id, by the key of what was asked. */
export type Answers = Readonly<Record<string, unknown>>;

/** An ask as far as it has been answered. */
export interface Asked {
  ask: Ask;
  answers: Answers;
}

/** A choice that would not have been put at all, but for a secret. */
export const isSecretChoice = (ask: Ask | null | undefined): boolean =>
  ask?.kind === 'choice' && ask.options.filter(({ secret }) => !secret).length < 2;

export function faceOf(answers: Answers, { key }: DieAsk): number | null {
  const face = answers[key];
  return typeof face === 'number' ? face : null;
}

export const cardOf = (answers: Answers, { key }: CardAsk): Card | null =>
  (answers[key] as CardAnswer | undefined)?.card ?? null;
