import { choiceKeys } from '#shared/battle/choice-keys';
import type { Battle } from '#shared/battle/model';
import type { Prompt } from '#shared/battle/prompts';
import type { Strike } from '#shared/battle/rule-numbers';
import { DICE, type DicePair } from '#shared/dice';
import { faceOf, type ChoiceAsk, type DieAsk } from '#shared/game/asks';
import { list } from '#shared/words';
import { strikeOf } from '../rules/attack';
import { actionChoices } from '../rules/choices';
import { unitOf } from '../rules/units';
import { eventsOf, type KnownBattle } from './history';

const KEEPING: Record<DicePair['keep'], string> = { A: 'add them', H: 'keep the higher', L: 'keep the lower' };

const pairWords = ({ dice: [first, second], keep }: DicePair): string =>
  `Roll ${first === second ? `two d${first}` : `a d${first} and a d${second},`} and ${KEEPING[keep]}`;

export function strikeWords({ dice, bonus, cover }: Strike): string {
  const then = [
    ...(bonus > 0 ? [`add ${bonus} for support`] : []),
    ...(cover > 0 ? [`take off ${cover} for cover`] : []),
  ];
  return pairWords(dice) + (then.length > 0 ? `, then ${list(then)}` : '');
}

function recoveryWords(battle: Battle, dice: readonly DieAsk[]): string {
  const rolls = DICE.flatMap((die) => {
    const numbers = dice.flatMap((asked) => (asked.die === die && asked.who ? [unitOf(battle, asked.who).number] : []));
    const units = list(numbers.sort((a, b) => a - b).map(String));
    return numbers.length === 0 ? [] : [`a d${die} ${numbers.length > 1 ? 'each for units' : 'for unit'} ${units}`];
  });
  return `Roll ${rolls.join(', and ')}`;
}

function choicePrompt({ side }: Battle, { of, title, options }: ChoiceAsk): Prompt {
  // Who is nearby, and who holds what, are seen on the group's own table.
  if (of === 'nearby' || of === 'holder') return { kind: 'choice', side: null, question: title, options: [] };
  const keys = choiceKeys(options);
  const shown = options.map(({ label, detail }, index) => ({ key: keys[index] ?? null, label, detail }));
  return { kind: 'choice', side, question: `Choose one ${of}`, options: shown };
}

/** What the viewer is waiting for. A step that is secret from them leaves the question that came before it. */
export function promptOf({ state: battle, underWay }: KnownBattle): Prompt | null {
  const { side, phase } = battle;
  if (underWay?.open?.kind === 'choice') return choicePrompt(battle, underWay.open);
  if (underWay?.open?.kind !== 'roll') {
    if (battle.result) return null;
    if (phase === 'event') return { kind: 'card', side };
    // Only the side to act knows what it may do.
    if (battle.belief && battle.belief.of !== side) return null;
    return phase === 'action' ? { kind: 'action', side, choices: actionChoices(battle) } : null;
  }
  const { command, events, answers } = underWay;
  const { dice, detail } = underWay.open;
  const roll = (words: string, purpose = ''): Prompt => ({ kind: 'roll', side, words, purpose });
  if (command.do === 'dice-off') return { ...roll('Roll a d6 each', detail.replace('A d6 each. ', '')), side: null };
  if (command.do === 'recover') {
    const left = dice.filter((die) => faceOf(answers, die) === null);
    return left.length > 0 ? roll(recoveryWords(battle, left), detail) : null;
  }
  if (command.do === 'attack' && eventsOf(events, 'attacked').length === 0)
    return roll(strikeWords(strikeOf(battle, command)));
  const [first, second] = dice;
  if (!first) return null;
  return roll(second ? pairWords({ dice: [first.die, second.die], keep: 'A' }) : `Roll a d${first.die}`);
}
