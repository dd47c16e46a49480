import { expect, test } from 'vitest';
import { AS_PUBLIC, AS_REFEREE } from '#shared/game/viewer';
import { checkBy } from '#shared/scuffle/checks';
import { newCharacter, newGoal, newThreat } from '#shared/scuffle/sheets';
import { scuffleKind } from '../kind';
import { logOf, onTv, table } from '../testing/games';
import { decidedEnding } from './gumption';

const GENERATOR = newGoal('generator', 'Sabotage the generator', 4);

function scene(changes = {}) {
  const threats = [newThreat('guards', 'The guards return', 2)];
  const at = table({ mode: 'scene', opponents: [], goals: [GENERATOR], threats, ...changes });
  const check = (d20, d6, revision = {}) => {
    at.submit({ ...checkBy(at.game.state, 'quinn'), ...revision });
    at.roll(d20, d6);
    at.confirm();
  };
  return { ...at, check, clocks: () => [at.game.state.goals[0].filled, at.game.state.threats[0].countdown] };
}

test('in a scene a success fills one segment, and a failure drops the countdowns by one', () => {
  const at = scene();
  at.check(10, 3);
  expect(at.clocks()).toEqual([1, 2]);
  at.check(9, 1);
  expect([at.clocks(), at.game.state.heat]).toEqual([[1, 1], 1]);
  at.check(20, 3, { goal: null });
  expect(at.clocks()).toEqual([1, 1]);
  expect(logOf(at.game, AS_PUBLIC)[0]).toBe(
    'Quinn made a check, for “Sabotage the generator”. Tricky 10+; d20 10, d6 3: success. Sabotage the generator, 1 of 4.',
  );
});

test('the referee can change the progress and the time, and a clock stays between empty and full', () => {
  const at = scene();
  at.check(2, 3, { edits: { progress: 9, time: 0 } });
  expect([at.clocks(), at.game.state.last.towards.progress]).toEqual([[4, 2], 4]);
  expect(decidedEnding(at.game.state)).toBe('The crew did it');
  at.submit({ do: 'edit-goal', who: 'generator', changes: { size: 3 } });
  expect(at.clocks()).toEqual([3, 2]);
  at.submit({ do: 'set-progress', who: 'generator', filled: -1 });
  expect([at.clocks(), decidedEnding(at.game.state)]).toEqual([[0, 2], null]);
});

test.each([
  ['counter', { quinn: 0, beast: 6, filled: 1 }],
  ['both', { quinn: 3, beast: 6, filled: 1 }],
  ['defend', { quinn: 3, beast: 6, filled: 0 }],
])('in a scuffle, a successful %s for a goal deals no Harm', (response, expected) => {
  const at = table({ goals: [GENERATOR] });
  at.round('evenly-matched', 3, 5, 5);
  at.revise({ response, goal: 'generator' });
  at.roll(20, 3);
  at.confirm();
  const { filled } = at.game.state.goals[0];
  expect({ quinn: at.gumption('quinn'), beast: at.gumption('beast'), filled }).toEqual(expected);
});

test('a secret goal fills unseen and unheard, and shows its progress when it is revealed', () => {
  const at = scene({ goals: [{ ...GENERATOR, hidden: true }] });
  expect(checkBy(at.game.state, 'quinn').goal).toBeNull();
  const before = onTv(at.game);
  at.check(15, 3, { goal: 'generator' });
  expect(JSON.stringify([onTv(at.game), logOf(at.game, AS_PUBLIC)])).not.toMatch(/generator/i);
  expect(scuffleKind.cues(before, onTv(at.game))).toEqual([]);
  at.submit({ do: 'edit-goal', who: 'generator', changes: { hidden: false } });
  expect(onTv(at.game).goals).toMatchObject([{ filled: 1, size: 4 }]);
});

test('progress is heard, and reaching the goal has a sound of its own', () => {
  const at = scene();
  const heard = (filled) => {
    const before = onTv(at.game);
    at.submit({ do: 'set-progress', who: 'generator', filled });
    return scuffleKind.cues(before, onTv(at.game)).map(({ name }) => name);
  };
  expect([heard(2), heard(1), heard(4)]).toEqual([['progress'], [], ['goal']]);
});

test('a hidden character comes on by speaking, and the words stay until the next check', () => {
  const zorb = { ...newCharacter('zorb', 'Zorb'), hidden: true, lines: ['You are late.', 'I am the traitor.'] };
  const at = scene({ characters: [zorb] });
  expect(onTv(at.game).scene).toEqual({ characters: [], speech: null });
  at.submit({ do: 'speak', speech: { who: 'zorb', words: 'You are late.' } });
  expect(onTv(at.game).scene.speech).toMatchObject({ name: 'Zorb', words: 'You are late.', hero: false });
  expect(logOf(at.game, AS_PUBLIC)).toEqual(['Zorb: “You are late.”']);
  expect(JSON.stringify(scuffleKind.view(at.game, AS_PUBLIC).state)).not.toContain('traitor');
  at.check(15, 3);
  expect(onTv(at.game)).toMatchObject({ scene: { speech: null }, previous: { consequences: ['Goal now at 1 of 4'] } });
  at.submit({ do: 'speak', speech: { who: 'sandy', words: '' } });
  expect(onTv(at.game)).toMatchObject({ previous: null, heroes: [{}, { speaking: true }, {}] });
  expect(scuffleKind.report(scuffleKind.view(at.game, AS_REFEREE), []).tables).toMatchObject([
    { caption: 'Goals', rows: [['Sabotage the generator', '1 of 4']] },
    { head: ['Threat', 'Failures left'] },
  ]);
});
