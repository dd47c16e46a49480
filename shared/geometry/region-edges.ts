// What lies in a region, found by an index of its edges. A region is never changed in place, so the index is kept.
import { BoxIndex } from './box-index';
import { between, boxAround, consecutive, TOLERANCE, type Point, type Segment } from './points';
import { edgesOf, isWestOf, type Region } from './polygons';
import { contacts, distanceToSegment } from './segments';

const known = new WeakMap<Region, BoxIndex<Segment>>();

function edgesIn(region: Region): BoxIndex<Segment> {
  const edges = known.get(region) ?? new BoxIndex(region.flatMap(edgesOf), (edge) => boxAround(edge, TOLERANCE));
  known.set(region, edges);
  return edges;
}

/** On an edge the answer may go either way. */
export function isWithin(region: Region, [x, y]: Point): boolean {
  const crossed = edgesIn(region)
    .within({ left: x, top: y, right: Infinity, bottom: y })
    .filter(([a, b]) => isWestOf(a, b, x, y));
  return crossed.length % 2 === 1;
}

export const isNearEdge = (region: Region, point: Point, reach: number): boolean =>
  edgesIn(region).some(boxAround([point], reach), (edge) => distanceToSegment(edge, point) < reach);

/** The stretches of a line that lie in the region. */
export function partsWithin(region: Region, line: readonly Point[]): Point[][] {
  const parts: Point[][] = [];
  let part: Point[] | null = null;
  for (const leg of consecutive(line)) {
    const cuts = edgesIn(region)
      .within(boxAround(leg))
      .flatMap((edge) => contacts(leg, edge));
    for (const [from, to] of consecutive([...new Set([0, ...cuts, 1])].sort((a, b) => a - b))) {
      if (!isWithin(region, between(...leg, (from + to) / 2))) {
        part = null;
        continue;
      }
      if (!part) parts.push((part = [between(...leg, from)]));
      part.push(between(...leg, to));
    }
  }
  return parts;
}
