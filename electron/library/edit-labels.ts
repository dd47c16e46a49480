// Names for the steps of a history. They show in a tooltip even while secrets are hidden, so they name no unit.
import type { Roster, Scenario } from '#shared/battle/model';
import { isSame } from '#shared/same';

/** The first part that differs names the edit. */
const SCENARIO_PARTS: [label: string, partOf: (scenario: Scenario) => unknown][] = [
  ['Change the map image', ({ table }) => table.picture],
  ['Resize the table', ({ table }) => [table.width, table.height]],
  ['Change the terrain', ({ table }) => table],
  ['Change the troops', ({ roster, sideRosters }) => [roster, sideRosters]],
  ['Change the ready units', ({ readyForces }) => readyForces],
  ['Rename the scenario', ({ rules }) => rules.name],
  ['Change a side’s name or look', ({ rules: { sides } }) => [sides.red.identity, sides.blue.identity]],
  ['Change the briefing', ({ rules }) => rules.briefing],
  ['Change the events', ({ rules }) => rules.events],
  ['Change the rules', ({ rules, options, specialRules, areas }) => [rules, options, specialRules, areas]],
];

export const scenarioEditLabel = (before: Scenario, after: Scenario): string =>
  SCENARIO_PARTS.find(([, partOf]) => !isSame(partOf(before), partOf(after)))?.[0] ?? 'Change the scenario';

export function rosterEditLabel(before: Roster, after: Roster): string {
  const added = after.profiles.length - before.profiles.length;
  if (added !== 0) return `${added > 0 ? 'Add' : 'Remove'} ${Math.abs(added) === 1 ? 'a troop' : 'troops'}`;
  return before.name === after.name ? 'Change the troops' : 'Rename the roster';
}
