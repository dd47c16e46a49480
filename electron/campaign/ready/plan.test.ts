import { expect, test } from 'vitest';
import { flagsOfScenario, underFlags } from '#shared/battle/flags';
import { plan as schema } from '#shared/plan/model';
import { ENDINGS } from '#shared/scuffle/endings';
import { readinessOf } from '../../games/battle/scenario/readiness';
import { GAMES } from '../../games/registry';
import { flagUseAt } from '../plan/flags';
import { readyPlan } from './plan';

const plan = readyPlan();
const battles = plan.places.filter(({ game }) => game.kind === 'battle');

test('the ready campaign is saved whole', () => {
  expect(schema.parse(JSON.parse(JSON.stringify(plan)))).toEqual(plan);
});

test.each(battles)('$name is ready to play, whichever way its flags fall', ({ game: { prepared } }) => {
  for (const scenario of [prepared, underFlags(prepared, []), underFlags(prepared, flagsOfScenario(prepared).reads)]) {
    expect(readinessOf(scenario).problems).toEqual([]);
  }
});

test.each(plan.places)('$name has an outcome for each usual ending', ({ game, outcomes }) => {
  const endings = game.kind === 'battle' ? ['red', 'blue', 'draw'] : ENDINGS[game.prepared.mode];
  expect(new Set(outcomes.map(({ after }) => after))).toEqual(new Set(endings));
});

test('every way through it ends at the Returns Desk, and every flag that it reads can be set', () => {
  const ways = (id) => {
    const next = new Set(plan.places.find((place) => place.id === id).outcomes.map(({ opens }) => opens[0]));
    return [...next].flatMap((each) => (each ? ways(each).map((way) => `${id} ${way}`) : id));
  };
  expect(ways('fields')).toEqual(['fields hall library bandstand desk', 'fields hall library ford desk']);
  const set = plan.places.flatMap((place) => [
    ...flagUseAt(GAMES, place).changes,
    ...place.outcomes.flatMap(({ flags }) => flags.map(({ flag }) => flag)),
  ]);
  const read = plan.places.flatMap((place) => [
    ...flagUseAt(GAMES, place).reads,
    ...place.owes.map(({ flag }) => flag),
  ]);
  expect(new Set(read)).toEqual(new Set(set));
});
