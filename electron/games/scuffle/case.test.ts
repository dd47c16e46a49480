import { expect, test } from 'vitest';
import { playScuffleCase } from './case';
import cases from './testing/cases.json';

test.each(cases.map((written) => [written.name, written]))('%s', (_, written) => {
  const expected = written.steps.map((step) => ({
    refusal: step.expect?.refusal ?? null,
    state: step.expect?.state ?? {},
  }));
  expect(playScuffleCase(written)).toMatchObject(expected);
});

/** Ada, on the given situation die, takes one turn against a drone. */
function turn(die, details) {
  const heroes = [{ id: 'ada', gumption: 3, harm: 2 }];
  const opponents = [{ id: 'drone', gumption: 5, harm: 1, traits: ['Scary'] }];
  const steps = [
    { do: 'round', outlook: 'evenly-matched', dice: [die] },
    { do: 'resolve', hero: 'ada', opponent: 'drone', dice: [20, 3], ...details },
  ];
  return playScuffleCase({ heroes, opponents, steps })[1];
}

test('steps are summed before they are held to the ladder', () => {
  // Scary +1 and both +1 make Epic; two harder and three easier then come to Hard.
  expect(turn(3, { response: 'both', shift: 2 }).state.last.difficulty).toBe('epic');
  expect(turn(3, { response: 'both', shift: -1 }).state.last.difficulty).toBe('hard');
  expect(turn(3, { response: 'both', shift: -9 }).state.last.difficulty).toBe('easy');
});

test('a hero deals their own Harm, and Harm that the referee sets holds even when the strike is spent', () => {
  expect(turn(5, { response: 'act' }).state.opponents.drone.gumption).toBe(3);
  expect(turn(5, { response: 'act', spent: true, harmDealt: 4 }).state.opponents.drone.gumption).toBe(1);
});

test('Harm taken needs no opponent, and Harm dealt to nobody is lost', () => {
  const { state } = turn(5, { response: 'act', opponent: undefined, harmTaken: 2, harmDealt: 2 });
  expect([state.heroes.ada.gumption, state.opponents.drone.gumption]).toEqual([1, 5]);
});

test('an unknown id comes before any other refusal', () => {
  expect(turn(1, { response: 'act', opponent: 'ghost' }).refusal).toBe('bad-choice');
  expect(turn(1, { response: 'defend', hero: 'drone' }).refusal).toBe('bad-choice');
  expect(turn(1, { response: 'flee' }).refusal).toBe('bad-response');
});

test('an outlook that the game lacks is refused, and the case goes on', () => {
  const steps = [
    { do: 'round', outlook: 'rosy', dice: [1] },
    { do: 'round', outlook: 'evenly-matched', dice: [1] },
  ];
  expect(playScuffleCase({ heroes: [{ id: 'ace', gumption: 3 }], steps })).toMatchObject([
    { refusal: 'bad-choice', state: { round: 0 } },
    { refusal: null, state: { round: 1 } },
  ]);
});
