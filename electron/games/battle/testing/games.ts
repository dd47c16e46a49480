// Drives a real game as the console does. Whatever is expected to be accepted fails the test if it is not.
import { expect } from 'vitest';
import { Game, newRecord } from '../../../engine/game';
import { keysOf } from '../../../engine/answers';
import { battleRules } from '../rules/rules';

export const gameOf = (battle, seed = 1) => new Game(battleRules, newRecord(battle, seed));

export const codesOf = (refusals) => refusals.map(({ code }) => code);

export const refusalsOf = (battle, command) => codesOf(battleRules.check(battle, command));

export function act(game, ...intents) {
  for (const intent of intents) expect(game.act(typeof intent === 'string' ? { do: intent } : intent)).toEqual([]);
}

export const submit = (game, ...commands) => act(game, ...commands.map((command) => ({ do: 'submit', command })));

export function allowAnyway(game, command) {
  act(game, { do: 'submit', command, waive: battleRules.check(game.state, command).map(({ id }) => id) });
}

/** Answers the open ask, part by part: faces, or an option's id. */
export function enter(game, ...values) {
  const keys = keysOf(game.underWay.open).filter((key) => !(key in game.underWay.answers));
  act(game, { do: 'answer', answers: Object.fromEntries(values.map((value, index) => [keys[index], value])) });
}

export const draw = (game, card, ifDrawn) => enter(game, ifDrawn ? { card, ifDrawn } : { card });
