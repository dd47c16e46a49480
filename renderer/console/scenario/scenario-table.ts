import type { Scenario } from '#shared/battle/model';
import { changedTable, isResized, keptToEdge, pinsAfter } from '#shared/battle/terrain/change';
import type { TableChange } from '#shared/battle/terrain/schema';
import { forEachSide } from '#shared/battle/terms';
import type { Draft } from '../editing/draft.svelte';
import type { TableOwner } from '../terrain/terrain-editor.svelte';
import { followingRename } from './rules/edits';

function withTableChange(scenario: Scenario, change: TableChange): Scenario {
  const table = changedTable(scenario.table, change);
  const changed = (change.terrain ?? []).reduce<Scenario>(
    (sofar, { id, name }) =>
      followingRename(sofar, scenario.table.terrain.find((piece) => piece.id === id)?.name, name),
    { ...scenario, table, ...(scenario.pins && { pins: pinsAfter(scenario.pins, change) }) },
  );
  if (!isResized(scenario.table, table)) return changed;
  const readyForces = forEachSide((side) => {
    const { edge } = scenario.rules.sides[side].zone;
    return scenario.readyForces[side].map((unit) => ({
      ...unit,
      at: keptToEdge(unit.at, edge, scenario.table, table),
    }));
  });
  return { ...changed, readyForces };
}

export const scenarioTable = (draft: Draft<Scenario>): TableOwner => ({
  get table() {
    return draft.value.table;
  },
  get rules() {
    return draft.value.rules;
  },
  change: (change) => draft.change(withTableChange(draft.value, change)),
});
