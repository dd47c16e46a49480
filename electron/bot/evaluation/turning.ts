import { routeGraphOf, NO_WAY, type DistanceField, type RouteGraph } from '../navigation/route-graph';
import type { SimUnit } from '../model/sim-unit';
import type { Plan } from '../model/plan';
import type { SearchState } from '../model/search-state';

/** Less than a fair attack, and more than shuffling about. */
const WORTH_OF_NEW_ROUTE = 4;

/** How many of the places that matter to it the unit could get to, with its base as the network has it. */
function routesFor({ navGrid }: SearchState, { army, spot, huntSpot }: SimUnit, graph: RouteGraph): number {
  const open = (field: DistanceField): number => Number(graph.distance(field, spot) < NO_WAY);
  if (army.canExit) return open(graph.toExits(army.exits));
  const objectives = Math.min(army.needs.points, army.needs.hold) < Infinity ? navGrid.terrainIndex.objectives : [];
  return objectives.reduce((sum, _, index) => sum + open(graph.toObjective(index)), open(graph.toEnemyAt(huntSpot)));
}

/** A unit keeps its heading, unless another would take it through a gap to somewhere that it cannot get to now. */
export function addTurns(search: SearchState, plans: Plan[]): void {
  const { navGrid, acting } = search;
  const most = acting.canExit ? 1 : 1 + navGrid.terrainIndex.objectives.length;
  for (const unit of acting.units) {
    const { collider, moveRange, ready } = unit;
    const ways = ready && 'width' in collider.base ? routesFor(search, unit, moveRange.graph) : most;
    if (ways === most) continue;
    const degrees = [0, 90].find(
      (other) => routesFor(search, unit, routeGraphOf(navGrid, collider.base, other)) > ways,
    );
    if (degrees !== undefined) plans.push({ score: WORTH_OF_NEW_ROUTE, kind: 'turn', unit, degrees });
  }
}
