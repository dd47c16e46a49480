import { setTimeout as wait } from 'node:timers/promises';
import { withForce, withPlan } from '#shared/battle/scenario-edits';
import { winsOf } from '#shared/lab/fairness';
import { leaderIn, type Counts } from '#shared/lab/figures';
import { percent } from '#shared/words';
import { builtInScenario, TABLE_NAMES } from '../../electron/games/battle/content/catalogue';
import { Run } from '../../electron/lab/run';
import { scenarioSubject } from '../../electron/lab/subject';
import type { Figure } from './figures';

const leadIn = (counts: Counts) => winsOf(counts, leaderIn(counts)).share;

/** Balance it for me, from a cold start, on the first table with Blue's first unit taken away. */
export async function* balancing(): AsyncIterable<Figure> {
  const [name] = TABLE_NAMES;
  const table = builtInScenario(name);
  const lopsided = withForce(withPlan(table, 'blue', { fixed: true }), 'blue', table.readyForces.blue.slice(1));
  const request = { reference: name, levels: { red: 'quick', blue: 'quick' }, seed: 1 } as const;
  const run = new Run(scenarioSubject(name, name, lopsided), request);
  while (run.progress.state === 'running') await wait(300);
  const { failure, seconds, search, figures } = run.progress;
  const [before, ...offers] = figures.map(leadIn);
  if (!search || offers.length === 0) throw new Error(failure ?? 'The table needed no balancing.');
  const detail = `${search.tried} changes in ${search.played} battles`;
  yield { what: 'balancing a table', value: 1000 * seconds, unit: ' ms', target: { atMost: 60_000 }, detail };
  yield {
    what: 'likelier side, under the fairest change',
    value: 100 * Math.min(...offers),
    unit: '%',
    target: { atMost: 55 },
    detail: `from ${percent(before)}. ${run.view.changes.map(({ label }, index) => `${label}: ${percent(offers[index])}`).join('; ')}`,
  };
}
