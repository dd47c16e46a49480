import { expect, test } from 'vitest';
import { withForce } from '#shared/battle/scenario-edits';
import { builtInScenario } from '../games/battle/content/catalogue';
import { scenarioSubject } from './subject';

test('only the units that today’s flags field can be left out, under the numbers that they have there', () => {
  const table = builtInScenario('Beacon Hill');
  const [first, ...others] = table.readyForces.red;
  const whole = withForce(table, 'red', [{ ...first, proviso: { is: 'unless', flag: 'lost' } }, ...others]);
  const { view, opening } = scenarioSubject('table', 'A table', whole, ['lost']);
  const offered = view.possibleChanges.filter(({ kind, side }) => kind === 'fewer' && side === 'red');
  expect(offered.map(({ label }) => /\d+/.exec(label)[0])).toEqual(others.map((_, index) => `${index + 1}`));
  const left = opening(offered[0].id).units.filter(({ side }) => side === 'red');
  expect(left.map(({ at }) => at.slice(0, 2))).toEqual(others.slice(1).map(({ at }) => at.slice(0, 2)));
});
