import { cardName, DECK } from '#shared/cards';
import { hasFace } from '#shared/dice';
import type { Answers, Ask, Asked, CardAnswer, CardAsk } from '#shared/game/asks';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import { count } from '#shared/words';

export const keysOf = (ask: Ask): string[] => (ask.kind === 'roll' ? ask.dice.map(({ key }) => key) : [ask.key]);

function cardFault({ drawn }: CardAsk, answer: unknown): Refusal | null {
  const { card: written, ifDrawn } = (answer ?? {}) as Partial<CardAnswer>;
  const card = written && DECK.includes(written) ? written : null;
  if (!card) return invalidInput('bad-choice', 'No such card', 'A card is a rank and a suit, such as 8H, QS or 10D.');
  if (!drawn.includes(card) || ifDrawn === 'reshuffle' || ifDrawn === 'allow') return null;
  return {
    code: 'card-drawn',
    id: `card-drawn:${card}`,
    title: `The ${cardName(card)} is already out`,
    text: `It is among the ${count(drawn.length, 'card')} drawn since the last shuffle. If the real deck has been shuffled since, reshuffle this one too.`,
    source: 'ruling',
    waivable: true,
    who: [],
  };
}

/** Why an answer to one part of an ask will not do; null if it will. */
export function faultOf(ask: Ask, key: string, answer: unknown): Refusal | null {
  switch (ask.kind) {
    case 'card':
      return cardFault(ask, answer);
    case 'choice':
      if (ask.options.some((option) => option.id === answer)) return null;
      return invalidInput('bad-choice', 'Not on offer', `Choose one of the ${ask.options.length} on offer.`);
    case 'confirm':
      return answer === true
        ? null
        : invalidInput('bad-choice', 'Not confirmed', 'An outcome is confirmed, or undone.');
    case 'roll': {
      const asked = ask.dice.find((candidate) => candidate.key === key);
      if (!asked || hasFace(asked.die, answer)) return null;
      const title = answer === undefined ? 'A die is missing' : `A d${asked.die} has no ${JSON.stringify(answer)}`;
      return invalidInput('bad-roll', title, `${asked.label} takes a whole number from 1 to ${asked.die}.`);
    }
  }
}

/** Those of the answers that belong to the ask and fit it. */
export function fitting(ask: Ask, answers: Answers): Answers {
  const kept: Record<string, unknown> = {};
  for (const key of keysOf(ask)) if (key in answers && !faultOf(ask, key, answers[key])) kept[key] = answers[key];
  return kept;
}

/** Whether the ask's keys were last answered for something else, such as the event of a card that has been retyped. */
export const wasAboutAnother = (ask: Ask, earlier: readonly Asked[]): boolean =>
  earlier.some((then) => then.ask.about !== ask.about && keysOf(ask).some((key) => key in then.answers));

/** What is wrong with answers that a person gave to the asks. */
export function faultsIn(asks: readonly Ask[], answers: Answers): Refusal[] {
  return Object.entries(answers).flatMap(([key, answer]) => {
    const ask = asks.find((candidate) => keysOf(candidate).includes(key));
    if (!ask) return [invalidInput('bad-choice', 'Nothing to answer', 'The game is not asking for that now.')];
    return faultOf(ask, key, answer) ?? [];
  });
}
