// What the referee does with scenario rules, areas and the dice tray.
import type { CommandOf } from '#shared/battle/commands';
import type { Battle } from '#shared/battle/model';
import { MOST_RULES } from '#shared/battle/terms';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import { isolate } from '#shared/words';
import { broken, GAME_OVER } from '../refusals';
import { emit, type Steps } from '../steps';
import { findRule } from './resolve';

const refuse = (title: string, text: string): Refusal[] => [invalidInput('bad-choice', title, text)];

export const checkRule = (battle: Battle, { rule }: { rule: string }): Refusal[] =>
  findRule(battle, rule) ? [] : refuse('No such rule', `This battle has no rule "${rule}".`);

const isDue = ({ due = [] }: Battle, id: string): boolean => due.some(({ rule }) => rule === id);

export function checkFireRule(battle: Battle, command: CommandOf<'fire-rule'>): Refusal[] {
  if (battle.result) return [GAME_OVER];
  if (battle.turn === 0) return [invalidInput('wrong-phase', 'Too early', 'The first turn has not begun.')];
  const rule = findRule(battle, command.rule);
  if (!rule) return checkRule(battle, command);
  const name = isolate(rule.name);
  if (isDue(battle, rule.id)) return refuse('Already fired', `${name} is waiting to be resolved.`);
  if (!rule.spent && rule.when.is === 'by hand') return [];
  const [title, text] = rule.spent
    ? ['Spent', `${name} has fired for the last time, or was skipped.`]
    : ['Not its moment', `${name} fires by itself when its moment comes.`];
  return [broken('bad-choice', 'ruling', { title, text, about: rule.id })];
}

export const fireRule = ({ due = [] }: Battle, { rule }: CommandOf<'fire-rule'>): Steps<Battle> =>
  emit({ is: 'rules-due', due: [...due, { rule }] });

function* unqueue(battle: Battle, id: string): Steps {
  if (isDue(battle, id)) yield* emit({ is: 'rules-due', due: battle.due?.filter(({ rule }) => rule !== id) ?? [] });
}

/** A rule that is due is passed over this time. One that is still to come is spent. */
export function* skipRule(battle: Battle, { rule }: CommandOf<'skip-rule'>): Steps<Battle> {
  yield* unqueue(battle, rule);
  const name = findRule(battle, rule)?.name ?? '';
  return yield* emit({ is: 'rule-skipped', rule, name, spent: !isDue(battle, rule) });
}

export function* removeRule(battle: Battle, { rule }: CommandOf<'remove-rule'>): Steps<Battle> {
  yield* unqueue(battle, rule);
  return yield* emit({ is: 'rule-removed', rule });
}

const checkRoom = (things: readonly { id: string }[] = [], id: string, plural: string): Refusal[] =>
  things.length < MOST_RULES || things.some((thing) => thing.id === id)
    ? []
    : refuse(`Too many ${plural}`, `A battle holds at most ${MOST_RULES} ${plural}.`);

export const checkSetRule = ({ specialRules }: Battle, { rule }: CommandOf<'set-rule'>): Refusal[] =>
  checkRoom(specialRules, rule.id, 'rules');

export const checkSetArea = ({ areas }: Battle, { area }: CommandOf<'set-area'>): Refusal[] =>
  checkRoom(areas, area.id, 'areas');

export const checkRemoveArea = ({ areas = [] }: Battle, { area }: CommandOf<'remove-area'>): Refusal[] =>
  areas.some(({ id }) => id === area) ? [] : refuse('No such area', `This battle has no area "${area}".`);

export const checkThrow = (_: Battle, { rolls }: CommandOf<'throw-dice'>): Refusal[] =>
  rolls
    .filter(({ sides, face }) => face > sides)
    .map(({ sides, face }) => invalidInput('bad-roll', `A d${sides} has no ${face}`, `It shows 1 to ${sides}.`));

export const throwDice = (_: Battle, { rolls, plus, secret }: CommandOf<'throw-dice'>): Steps<Battle> =>
  emit({ is: 'dice-thrown', rolls, plus, secret });
