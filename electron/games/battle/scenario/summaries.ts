import type { ScenarioSummary } from '#shared/battle/choices';
import { flagsOfScenario, underFlags } from '#shared/battle/flags';
import type { Scenario } from '#shared/battle/model';
import { SIDES } from '#shared/battle/terms';
import { builtInScenario, PUBLISHED_TABLE_NAMES, TABLE_NAMES } from '../content/catalogue';
import { publicBattle } from '../rules/hidden';
import { sceneOf } from '../views/scene';
import { setOut } from './ready-units';

export function summaryOf(
  reference: string,
  scenario: Scenario,
  origin: ScenarioSummary['origin'] = 'library',
): ScenarioSummary {
  const battle = setOut(underFlags(scenario, []));
  const { rules, options } = battle;
  return {
    reference,
    name: origin === 'library' ? rules.name : reference,
    origin,
    rules,
    options,
    flags: flagsOfScenario(scenario).reads,
    hasForces: SIDES.every((side) => battle.units.some((unit) => unit.side === side)),
    // The players may be looking on while a table is chosen.
    scene: { ...sceneOf(publicBattle(battle)), zones: [] },
  };
}

export const publishedSummaries = (): ScenarioSummary[] =>
  PUBLISHED_TABLE_NAMES.map((name) => summaryOf(name, builtInScenario(name), 'published'));

export const builtInSummaries = (): ScenarioSummary[] => [
  ...publishedSummaries(),
  ...TABLE_NAMES.filter((name) => !PUBLISHED_TABLE_NAMES.includes(name)).map((name) =>
    summaryOf(name, builtInScenario(name), 'ours'),
  ),
];
