// Where everyone's marker stands, on the plain board or on a map.
import { boxAround, boxCentre, consecutive, distance, spotOn, type Point } from '../../geometry/points';
import type { Region } from '../../geometry/polygons';
import { isNearEdge, isWithin } from '../../geometry/region-edges';
import { rectangleOver } from '../../geometry/regions';
import type { Character, Hero, Opponent, Scuffle, ScuffleMap } from '../model';
import { isTakenOut, STAGE, STAGE_MARKER } from '../terms';
import type { Marker } from '../views';
import { isHidden, isOutOfSight } from './cover';
import { knownTable } from './known-table';

/** A scuffle, or one that is being prepared with the crew of today. */
type Staged = Pick<Scuffle, 'map' | 'markers' | 'opponents' | 'characters'> & {
  heroes: readonly (Hero & { present?: boolean })[];
};

const IN_A_COLUMN = 3;
const COLUMNS = 3;
/** From one marker to the next, in markers, which leaves room for a name. */
const SPACING = 1.6;
/** A name keeps its size on the TV, so it takes about this share of all that is revealed. */
const NAME_SHARE = 1 / 7;
const MOST_SPOTS_A_SIDE = 80;

/** Until they are moved, heroes stand in columns on the left and opponents on the right. */
function placeOnStage(hero: boolean, index: number): Point {
  const out = 6 + 10.5 * (Math.floor(index / IN_A_COLUMN) % COLUMNS);
  const row = [1, 0, 2][index % IN_A_COLUMN] ?? 0;
  return [STAGE.width / 2 + (hero ? -out : out), ((row + 0.45) * STAGE.height) / IN_A_COLUMN];
}

/** A grid of places in the region, those where a marker touches no wall if there are any. */
function spotsIn(region: Region, { table, revealed, markerSize }: ScuffleMap): Point[] {
  const { left, top, right, bottom } = boxAround(region.flat());
  const along = (from: number, to: number): number[] => {
    const count = Math.min(MOST_SPOTS_A_SIDE, Math.ceil((4 * (to - from)) / markerSize));
    return Array.from({ length: count }, (_, index) => from + ((index + 0.5) * (to - from)) / count);
  };
  const spots = along(left, right)
    .flatMap((x) => along(top, bottom).map((y) => spotOn(table, [x, y])))
    .filter((spot) => isWithin(region, spot));
  // A covered wall may not push a marker aside.
  const { walls } = revealed.length > 0 ? knownTable(table, revealed) : table;
  const edges = [...region, ...walls.flatMap(({ points }) => consecutive(points))];
  const roomy = spots.filter((spot) => !isNearEdge(edges, spot, 0.6 * markerSize));
  return roomy.length > 0 ? roomy : spots;
}

/** Gives out places in what is revealed, heroes' near the crew and opponents' a little to the east of it. */
function placerOn(map: ScuffleMap, crew: readonly Point[], others: readonly Point[]): (hero: boolean) => Point {
  const region = map.revealed.length > 0 ? map.revealed : [rectangleOver(map.table)];
  const { left, top, right, bottom } = boxAround(region.flat());
  const apart = Math.max(SPACING * map.markerSize, NAME_SHARE * Math.max(right - left, bottom - top));
  const [spots, taken] = [spotsIn(region, map), [...crew, ...others]];
  const [x, y] = boxCentre(boxAround(crew.length > 0 ? crew : region.flat()));
  const west = crew.length > 0 ? x : x - apart;
  return (hero) => {
    const wanted: Point = [hero ? west : west + 2 * apart, y];
    // Room comes first, and then nearness.
    const cost = (spot: Point): number =>
      distance(spot, wanted) - 1000 * Math.min(apart, ...taken.map((other) => distance(spot, other)));
    const [best] = spots.map((spot) => ({ spot, cost: cost(spot) })).sort((a, b) => a.cost - b.cost);
    const at = best?.spot ?? spotOn(map.table, [x, y]);
    taken.push(at);
    return at;
  };
}

/** Those who are out of sight take their places last, so that they leave no gap among the others. */
export function markersOf(staged: Staged): Marker[] {
  const { map, markers } = staged;
  const others = [...staged.opponents, ...staged.characters];
  const heroes = staged.heroes.filter(({ present }) => present !== false);
  const unseen = others.filter((one) => isOutOfSight(staged, one));
  const seen = others.filter((one) => !unseen.includes(one));
  const placed = ({ id }: { id: string }) => markers.find((marker) => marker.id === id);
  const placesOf = (fighters: readonly { id: string }[]): Point[] =>
    fighters
      .flatMap((fighter) => placed(fighter) ?? [])
      .flatMap(({ at }) => (map && isWithin(map.revealed, at) ? [at] : []));
  let placer: ReturnType<typeof placerOn> | undefined;
  const usualPlace = (hero: boolean, index: number): Point =>
    map ? (placer ??= placerOn(map, placesOf(heroes), placesOf(seen)))(hero) : placeOnStage(hero, index);
  const mark =
    (hero: boolean) =>
    (fighter: Hero | Opponent | Character, index: number): Marker => ({
      id: fighter.id,
      name: fighter.name,
      portrait: fighter.portrait,
      hero,
      ...('lines' in fighter ? { out: false, bystander: true } : { out: isTakenOut(fighter) }),
      at: placed(fighter)?.at ?? usualPlace(hero, index),
      across: (map?.markerSize ?? STAGE_MARKER) * (placed(fighter)?.size ?? 1),
    });
  return [...heroes.map(mark(true)), ...[...seen, ...unseen].map(mark(false))];
}

/** The places of those in sight who have none on the map yet. Unless these are kept, they shift with every room. */
export function newPlaces(staged: Staged): Scuffle['markers'] {
  if (!staged.map?.revealed.length) return [];
  const settled = [...staged.markers, ...[...staged.opponents, ...staged.characters].filter(isHidden)];
  return markersOf(staged)
    .filter(({ id }) => !settled.some((each) => each.id === id))
    .map(({ id, at }) => ({ id, at }));
}
