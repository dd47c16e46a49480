import { does, factionOf } from '#shared/battle/factions';
import { withRules } from '#shared/battle/scenario-edits';
import type { Scenario } from '#shared/battle/model';
import type { Readiness } from '#shared/battle/readiness';
import { SIDES, type Side } from '#shared/battle/terms';
import { objectivePieces, wallCounts } from '#shared/battle/terrain/features';
import { TABLE_SIDE } from '#shared/battle/terrain/limits';
import { shownLength } from '#shared/shown-lengths';
import { count, list } from '#shared/words';
import type { ProblemWithFix } from './problem';
import { forceProblems } from './force-problems';
import { groundProblems, troopsOf } from './ground-problems';
import { ruleCheck } from './rule-problems';
import { terrainProblems } from './terrain-problems';
import { victoryProblems } from './victory-problems';
import { wallProblems } from './wall-problems';

function eventProblems(scenario: Scenario): ProblemWithFix[] {
  const { events } = scenario.rules;
  return events.flatMap(({ name, cards, effect }, index): ProblemWithFix[] => {
    const isBlank = effect.kind === 'note' && effect.text.trim() === '';
    if (cards.length > 0 && !isBlank) return [];
    return [
      {
        id: `event:${index}`,
        title: `“${name}” does nothing`,
        text: isBlank ? 'Its note is empty.' : 'No card triggers it.',
        place: { tab: 'events' },
        fix: { label: 'Remove it', apply: () => withRules(scenario, { events: events.toSpliced(index, 1) }) },
      },
    ];
  });
}

const tooLarge = (): ProblemWithFix => ({
  id: 'too-large',
  title: 'The table is too large',
  text: `A side may be ${shownLength(TABLE_SIDE.most)} at most.`,
  place: { tab: 'terrain' },
});

function tableWords({ table }: Scenario): string {
  const { terrain, walls } = table;
  const objectives = objectivePieces(table).length;
  const parts = [
    [terrain.length, count(terrain.length, 'piece of terrain', 'pieces of terrain')],
    [objectives, count(objectives, 'objective')],
  ] as const;
  const pieces = parts.filter(([some]) => some > 0).map(([, words]) => words);
  return list([...pieces, ...wallCounts(walls)]) || 'An open table';
}

function forceWords({ rules, readyForces }: Scenario, side: Side): string {
  const { fixed, limits } = rules.sides[side];
  const ready = readyForces[side].length;
  return ready === 0
    ? `${does(factionOf({ rules }, side), 'picks')} ${count(limits.units, 'unit')} at set-up`
    : `${does(factionOf({ rules }, side), 'has')} ${count(ready, fixed ? 'fixed unit' : 'unit')}, deployed legally`;
}

/** The walls are checked only if nothing grave is wrong with the ground, which would be reported twice. */
function routeProblems(scenario: Scenario): ProblemWithFix[] {
  const problems = groundProblems(scenario);
  return problems.every(({ mild }) => mild) ? [...problems, ...wallProblems(scenario)] : problems;
}

/** Each check, with what can be said when it finds nothing grave. */
function checksOf(scenario: Scenario): { problems: ProblemWithFix[]; passed: string[] }[] {
  const { table, rules } = scenario;
  const fits = Math.max(table.width, table.height) <= TABLE_SIDE.most;
  const ending = rules.turnLimit ? `, by turn ${rules.turnLimit}` : '';
  const routes = fits ? routeProblems(scenario) : [tooLarge()];
  // With no troops there is no base to find a way for.
  const hasWays =
    SIDES.every((side) => troopsOf(scenario, side).length > 0) && routes.every(({ id }) => id === 'zones-overlap');
  return [
    { problems: terrainProblems(scenario), passed: [tableWords(scenario)] },
    { problems: forceProblems(scenario), passed: SIDES.map((side) => forceWords(scenario, side)) },
    { problems: routes, passed: hasWays ? ['Room to deploy, and a way to every goal'] : [] },
    { problems: victoryProblems(scenario), passed: hasWays ? [`Both sides can win${ending}`] : [] },
    {
      problems: eventProblems(scenario),
      passed: rules.events.length > 0 ? [count(rules.events.length, 'card event')] : [],
    },
    ruleCheck(scenario),
  ];
}

export function readinessOf(scenario: Scenario): Readiness {
  const checks = checksOf(scenario);
  return {
    passed: checks.filter(({ problems }) => problems.every(({ mild }) => mild)).flatMap(({ passed }) => passed),
    problems: checks
      .flatMap(({ problems }) => problems)
      .map(({ fix, ...problem }) => ({ ...problem, ...(fix && { fix: fix.label }) }))
      .sort((a, b) => Number(a.mild ?? false) - Number(b.mild ?? false)),
  };
}

/** The scenario with one flaw put right, or as it is if the flaw has gone. */
export const repaired = (scenario: Scenario, problem: string): Scenario =>
  checksOf(scenario)
    .flatMap(({ problems }) => problems)
    .find(({ id }) => id === problem)
    ?.fix?.apply() ?? scenario;
