import type { Level } from '#shared/battle/computer';
import type { Battle, Unit } from '#shared/battle/model';
import { enemyOf } from '#shared/battle/terms';
import type { Point, Pose } from '#shared/geometry/points';
import { checkPlace, nearestPlace } from '../games/battle/rules/deployment';
import { approachOf, spotsInZone } from './navigation/approach';
import { navGridOf } from './navigation/nav-grid';
import { NO_WAY } from './navigation/route-graph';
import type { Spot } from './navigation/spot';
import { oneOf, shuffled, type Rng } from './rng';
import { SearchState } from './model/search-state';
import { prepareScores } from './evaluation/worth';
import { prepareMoveScores } from './evaluation/moves';
import { PositionScorer } from './evaluation/position-scorer';

const MOST_PLACES = 80;
/** An enemy that has yet to deploy is imagined at so many places in its zone. */
const LOOKOUTS = 8;
const WORTH_OF_HIDING = 3;

function placesAt(battle: Battle, unit: Unit, degrees: number, level: Level, rng: Rng) {
  const turned: Unit = { ...unit, at: [0, 0, degrees] };
  const search = new SearchState(
    { ...battle, units: [...battle.units.filter(({ id }) => id !== unit.id), turned] },
    unit.side,
  );
  const placed = search.own.units.at(-1);
  if (!placed) return [];
  const { graph } = placed.moveRange;
  const spots: Spot[] = [];
  for (const spot of shuffled(
    spotsInZone(battle, unit.side, search.navGrid, placed.collider.across, placed.collider.down),
    rng,
  )) {
    if (graph.fits(spot) && search.isFree(placed, spot) && spots.push(spot) >= MOST_PLACES) break;
  }
  const [first] = spots;
  if (!first) return [];
  placed.spot = first;
  search.pickHuntSpots();
  prepareScores(search);
  prepareMoveScores(search);
  const scorer = new PositionScorer(search, placed);
  const theirs = search.enemy.units.length > 0 ? [] : spotsInZone(battle, enemyOf(unit.side), search.navGrid);
  const lookouts = Array.from({ length: LOOKOUTS }, () => oneOf(theirs, rng) ?? []).flat();
  return spots.map((spot) => {
    const exposed = lookouts.filter((lookout) => search.sees(lookout, spot)).length / LOOKOUTS;
    const worth = level === 'random' ? rng() : scorer.worthAt(spot) - WORTH_OF_HIDING * exposed;
    const pose: Pose = [spot.x, spot.y, degrees];
    return { pose, worth, boxedIn: scorer.distanceFrom(spot) >= NO_WAY };
  });
}

/** A place to deploy at. It is `shutIn` if walls keep the unit from both its goal and the enemy's zone. */
export interface Deployment {
  at: Pose;
  shutIn: boolean;
}

/** Where to deploy a unit: well on its way to its goal, and out of sight. Null if its zone has no room. */
export function placeFor(battle: Battle, unit: Unit, level: Level, rng: Rng): Deployment | null {
  const places = placesAt(battle, unit, 0, level, rng);
  // A base that cannot get out one way round may get out the other.
  if ('width' in unit.profile.base && places.every(({ boxedIn }) => boxedIn)) {
    places.push(...placesAt(battle, unit, 90, level, rng));
  }
  places.sort((a, b) => Number(a.boxedIn) - Number(b.boxedIn) || b.worth - a.worth);
  const best = places.find(({ pose }) => checkPlace(battle, unit, pose).length === 0);
  if (best && !best.boxedIn) return { at: best.pose, shutIn: false };

  // A crowded room may have a place left that is not on the lattice.
  const nearest = (near: Point, suits?: (at: Point) => boolean): Pose | null =>
    nearestPlace(battle, unit, near, 0, suits) ?? nearestPlace(battle, unit, near, 90, suits);
  const approach = approachOf(battle, unit.side, navGridOf(battle.table));
  const open = approach && nearest([approach.middle.x, approach.middle.y], (at) => approach.area.reachesPoint(at));
  const at = open ?? best?.pose ?? nearest([0, 0]);
  return at && { at, shutIn: approach !== null && !open };
}
