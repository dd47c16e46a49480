import { networkOf, NO_WAY, type Field, type Network } from '../navigation/network';
import type { Fighter } from '../model/fighter';
import type { Plan } from '../model/plan';
import type { SearchState } from '../model/search-state';

/** Less than a fair attack, and more than shuffling about. */
const WORTH_OF_A_WAY = 4;

/** How many of the places that matter to it the unit could get to, with its base as the network has it. */
function waysFor({ lattice }: SearchState, { army, spot, quarry }: Fighter, network: Network): number {
  const open = (field: Field): number => Number(network.distance(field, spot) < NO_WAY);
  if (army.canExit) return open(network.toExits(army.exits));
  const objectives = Math.min(army.needs.points, army.needs.hold) < Infinity ? lattice.terrainIndex.objectives : [];
  return objectives.reduce((sum, _, index) => sum + open(network.toObjective(index)), open(network.toQuarry(quarry)));
}

/** A unit keeps its heading, unless another would take it through a gap to somewhere that it cannot get to now. */
export function addTurns(search: SearchState, plans: Plan[]): void {
  const { lattice, acting } = search;
  const most = acting.canExit ? 1 : 1 + lattice.terrainIndex.objectives.length;
  for (const fighter of acting.fighters) {
    const { hull, moveRange, ready } = fighter;
    const ways = ready && 'width' in hull.base ? waysFor(search, fighter, moveRange.network) : most;
    if (ways === most) continue;
    const degrees = [0, 90].find((other) => waysFor(search, fighter, networkOf(lattice, hull.base, other)) > ways);
    if (degrees !== undefined) plans.push({ score: WORTH_OF_A_WAY, kind: 'turn', fighter, degrees });
  }
}
