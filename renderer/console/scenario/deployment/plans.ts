import { withForce, withPlan } from '#shared/battle/scenario-edits';
import type { Scenario, Table } from '#shared/battle/model';
import type { Edge, Side } from '#shared/battle/terms';
import { normalPose, type Point, type Pose } from '#shared/geometry/points';
import { lengthAcross } from '#shared/battle/zones';

export const SHALLOWEST_ZONE = 1;

export const depthOf = ({ width, height }: Table, edge: Edge, [x, y]: Point | Pose): number =>
  ({ north: y, south: height - y, west: x, east: width - x })[edge];

const QUARTERS: Record<Edge, number> = { north: 0, east: 1, south: 2, west: 3 };

/** The side's ready units come along, in the same formation as their player sees it. */
export function withZoneEdge(scenario: Scenario, side: Side, edge: Edge): Scenario {
  const { table } = scenario;
  const { width, height } = table;
  const { zone } = scenario.rules.sides[side];
  const carried = (at: Pose): Pose => {
    const [x, y, degrees] = at;
    const share = { north: x / width, east: y / height, south: 1 - x / width, west: 1 - y / height }[zone.edge];
    const deep = depthOf(table, zone.edge, at);
    const spots: Record<Edge, Point> = {
      north: [share * width, deep],
      east: [width - deep, share * height],
      south: [(1 - share) * width, height - deep],
      west: [deep, (1 - share) * height],
    };
    return normalPose([...spots[edge], degrees + 90 * (QUARTERS[edge] - QUARTERS[zone.edge])]);
  };
  const moved = withForce(
    scenario,
    side,
    scenario.readyForces[side].map((unit) => ({ ...unit, at: carried(unit.at) })),
  );
  return withPlan(moved, side, { zone: { edge, depth: Math.min(zone.depth, lengthAcross(table, edge)) } });
}
