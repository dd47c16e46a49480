import type { Box } from '../geometry/points';
import type { Outline } from '../geometry/polygons';
import { shownLength } from '../shown-lengths';
import { does, factionsOf } from './factions';
import type { Scenario, SidePlan, Table } from './model';
import { SIDES, type Edge } from './terms';
import type { Scene } from './views';

export function zoneBox({ width, height }: Pick<Table, 'width' | 'height'>, { edge, depth }: SidePlan['zone']): Box {
  return {
    left: edge === 'east' ? width - depth : 0,
    top: edge === 'south' ? height - depth : 0,
    right: edge === 'west' ? depth : width,
    bottom: edge === 'north' ? depth : height,
  };
}

export function zoneOutline(table: Pick<Table, 'width' | 'height'>, zone: SidePlan['zone']): Outline {
  const { left, top, right, bottom } = zoneBox(table, zone);
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** From an edge of the table to the opposite one. */
export const lengthAcross = ({ width, height }: Pick<Table, 'width' | 'height'>, edge: Edge): number =>
  edge === 'north' || edge === 'south' ? height : width;

/** The deployment zones and the exit edges, and whose they are, as the board draws them. */
export function regionsOf({
  table,
  rules,
}: Pick<Scenario, 'table' | 'rules'>): Pick<Scene, 'zones' | 'exits' | 'factions'> {
  const factions = factionsOf({ rules });
  const zones = SIDES.map((side) => {
    const { zone } = rules.sides[side];
    const outline = zoneOutline(table, zone);
    return { side, outline, label: `${does(factions[side], 'deploys')}: ${shownLength(zone.depth)}` };
  });
  return { factions, zones, exits: SIDES.flatMap((side) => rules.sides[side].exits.map((edge) => ({ side, edge }))) };
}
