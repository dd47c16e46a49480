import type { Level } from '#shared/battle/computer';
import type { Battle, Unit } from '#shared/battle/model';
import { enemyOf } from '#shared/battle/terms';
import type { Point, Pose } from '#shared/geometry/points';
import { checkPlace, nearestPlace } from '../../rules/battle/deployment';
import { approachOf, spotsInZone } from './ground/approach';
import { latticeOf } from './ground/lattice';
import { NO_WAY } from './ground/network';
import type { Spot } from './ground/spot';
import { oneOf, shuffled, type Luck } from './luck';
import { Skirmish } from './model/skirmish';
import { appraise } from './quick/appraisal';
import { appraiseGround } from './quick/moves';
import { Stance } from './quick/stance';

const MOST_PLACES = 80;
/** An enemy that has yet to deploy is imagined at so many places in its zone. */
const LOOKOUTS = 8;
const WORTH_OF_HIDING = 3;

function placesAt(battle: Battle, unit: Unit, degrees: number, level: Level, luck: Luck) {
  const turned: Unit = { ...unit, at: [0, 0, degrees] };
  const skirmish = new Skirmish(
    { ...battle, units: [...battle.units.filter(({ id }) => id !== unit.id), turned] },
    unit.side,
  );
  const fighter = skirmish.own.fighters.at(-1);
  if (!fighter) return [];
  const { network } = fighter.gait;
  const spots: Spot[] = [];
  for (const spot of shuffled(
    spotsInZone(battle, unit.side, skirmish.lattice, fighter.hull.across, fighter.hull.down),
    luck,
  )) {
    if (network.fits(spot) && skirmish.isFree(fighter, spot) && spots.push(spot) >= MOST_PLACES) break;
  }
  const [first] = spots;
  if (!first) return [];
  fighter.spot = first;
  skirmish.pickQuarries();
  appraise(skirmish);
  appraiseGround(skirmish);
  const stance = new Stance(skirmish, fighter);
  const theirs = skirmish.enemy.fighters.length > 0 ? [] : spotsInZone(battle, enemyOf(unit.side), skirmish.lattice);
  const lookouts = Array.from({ length: LOOKOUTS }, () => oneOf(theirs, luck) ?? []).flat();
  return spots.map((spot) => {
    const exposed = lookouts.filter((lookout) => skirmish.sees(lookout, spot)).length / LOOKOUTS;
    const worth = level === 'random' ? luck() : stance.worthAt(spot) - WORTH_OF_HIDING * exposed;
    const pose: Pose = [spot.x, spot.y, degrees];
    return { pose, worth, boxedIn: stance.distanceFrom(spot) >= NO_WAY };
  });
}

/** A place to deploy at. It is `shutIn` if walls keep the unit from both its goal and the enemy's zone. */
export interface Place {
  at: Pose;
  shutIn: boolean;
}

/** Where to deploy a unit: well on its way to its goal, and out of sight. Null if its zone has no room. */
export function placeFor(battle: Battle, unit: Unit, level: Level, luck: Luck): Place | null {
  const places = placesAt(battle, unit, 0, level, luck);
  // A base that cannot get out one way round may get out the other.
  if ('width' in unit.profile.base && places.every(({ boxedIn }) => boxedIn)) {
    places.push(...placesAt(battle, unit, 90, level, luck));
  }
  places.sort((a, b) => Number(a.boxedIn) - Number(b.boxedIn) || b.worth - a.worth);
  const best = places.find(({ pose }) => checkPlace(battle, unit, pose).length === 0);
  if (best && !best.boxedIn) return { at: best.pose, shutIn: false };

  // A crowded room may have a place left that is not on the lattice.
  const nearest = (near: Point, suits?: (at: Point) => boolean): Pose | null =>
    nearestPlace(battle, unit, near, 0, suits) ?? nearestPlace(battle, unit, near, 90, suits);
  const approach = approachOf(battle, unit.side, latticeOf(battle.table));
  const open = approach && nearest([approach.heart.x, approach.heart.y], (at) => approach.way.reachesPoint(at));
  const at = open ?? best?.pose ?? nearest([0, 0]);
  return at && { at, shutIn: approach !== null && !open };
}
