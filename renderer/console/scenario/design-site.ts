import type { Design } from '#shared/battle/model';
import { changedTable, isResized, keptToEdge, pinsAfter } from '#shared/battle/terrain/change';
import type { TableChange } from '#shared/battle/terrain/schema';
import { forEachSide } from '#shared/battle/terms';
import type { Draft } from '../editing/draft.svelte';
import type { Site } from '../terrain/workbench.svelte';

function withTableChange(design: Design, change: TableChange): Design {
  const table = changedTable(design.table, change);
  const changed = { ...design, table, ...(design.pins && { pins: pinsAfter(design.pins, change) }) };
  if (!isResized(design.table, table)) return changed;
  const readyForces = forEachSide((side) => {
    const { edge } = design.scenario.sides[side].zone;
    return design.readyForces[side].map((unit) => ({ ...unit, at: keptToEdge(unit.at, edge, design.table, table) }));
  });
  return { ...changed, readyForces };
}

export const designSite = (draft: Draft<Design>): Site => ({
  get table() {
    return draft.value.table;
  },
  get scenario() {
    return draft.value.scenario;
  },
  change: (change) => draft.change(withTableChange(draft.value, change)),
});
