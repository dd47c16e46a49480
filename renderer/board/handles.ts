import { between, boxAround, consecutive, distance, type Point } from '#shared/geometry/points';
import { edgesOf } from '#shared/geometry/polygons';

/** A drag handle on the selected outline. `index` is a corner's own, or the one that a new corner would have. */
export interface Handle {
  is: 'corner' | 'new-corner' | 'turn' | 'resize';
  at: Point;
  index: number;
}

/** In pixels. */
const CLOSEST_CORNERS = 10;
const SHORTEST_TO_SPLIT = 30;
const TURN_HANDLE_OFFSET = 28;
const STAND_OFF = 16;
const HIT_RADIUS = 8;

/** `scale` is in pixels to a centimetre. Corners too close to tell apart appear as the view zooms in. */
export function handlesOf(points: readonly Point[], closed: boolean, scale: number): Handle[] {
  const corners: Handle[] = [];
  points.forEach((at, index) => {
    const last = corners.at(-1);
    if (!last || distance(last.at, at) * scale >= CLOSEST_CORNERS) corners.push({ is: 'corner', at, index });
  });
  const middles = (closed ? edgesOf(points) : consecutive(points)).flatMap(([from, to], index): Handle[] =>
    distance(from, to) * scale < SHORTEST_TO_SPLIT
      ? []
      : [{ is: 'new-corner', at: between(from, to, 0.5), index: index + 1 }],
  );
  const { left, top, right, bottom } = boxAround(points);
  return [
    { is: 'turn', at: [(left + right) / 2, top - TURN_HANDLE_OFFSET / scale], index: 0 },
    { is: 'resize', at: [right + STAND_OFF / scale, bottom + STAND_OFF / scale], index: 0 },
    ...middles,
    ...corners,
  ];
}

export const handleAt = (handles: readonly Handle[], point: Point, scale: number): Handle | undefined =>
  handles.findLast(({ at }) => distance(at, point) * scale <= HIT_RADIUS);
