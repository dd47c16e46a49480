import { expect, test } from 'vitest';
import { withForce, withPlan } from '#shared/battle/scenario-edits';
import { builtInScenario } from '../content/catalogue';
import { battleRules } from '../rules/rules';
import { battleOn } from './start';

const whole = builtInScenario('Beacon Hill');
const short = withForce(whole, 'red', whole.readyForces.red.with(0, { profile: 'Ghosts', at: [5, 5, 0] }));

test('a battle does not start with part of a ready force', () => {
  expect(() => battleOn(short, { ready: true })).toThrow('Red’s ready force needs Ghosts');
  expect(() => battleOn(withPlan(short, 'red', { fixed: true }), { ready: false })).toThrow('needs Ghosts');
});

test('the ready-made army is refused where there is none, or only part of one', () => {
  const refusals = (scenario) =>
    battleRules
      .check(battleOn(scenario, { ready: false }), { do: 'take-ready-force', side: 'red' })
      .map(({ text }) => text);
  expect(refusals(whole)).toEqual([]);
  expect(refusals(withForce(whole, 'red', []))).toEqual(['Red has no ready units in this scenario.']);
  expect(refusals(short)).toEqual([expect.stringContaining('needs Ghosts')]);
});
