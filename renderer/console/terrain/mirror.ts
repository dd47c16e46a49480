import type { Table } from '#shared/battle/model';
import {
  featureIn,
  featuresOf,
  idsFor,
  isPiece,
  kindOf,
  middleOf,
  pointsOf,
  withPoints,
  type Feature,
} from '#shared/battle/terrain/features';
import { opposite } from '#shared/battle/terrain/transforms';
import { distance, type Point } from '#shared/geometry/points';
import { covers } from '#shared/geometry/polygons';

const SAME_PLACE = 0.01;

/** What stands in the same place for the player opposite. */
export function twinOf(table: Table, feature: Feature): Feature | undefined {
  const image = opposite(pointsOf(feature), table);
  const matches = (points: Point[]): boolean =>
    points.length === image.length &&
    image.every((point, index) => distance(point, points[index] ?? point) < SAME_PLACE);
  return featuresOf(table).find(
    (other) => other.id !== feature.id && kindOf(other) === kindOf(feature) && matches(pointsOf(other)),
  );
}

function isCentral({ width, height }: Table, feature: Feature): boolean {
  const centre: Point = [width / 2, height / 2];
  return isPiece(feature) ? covers(feature.outline, centre) : distance(middleOf(feature.points), centre) < SAME_PLACE;
}

/** The features, and their images for the player opposite. A new one gains a twin, and an old one's twin follows it. */
export function withTwins(table: Table, features: readonly Feature[]): Feature[] {
  const nextId = idsFor(table, features);
  const twins = features.flatMap((feature): Feature[] => {
    const before = featureIn(table, feature.id);
    const twin = before && twinOf(table, before);
    if (before ? !twin : isCentral(table, feature)) return [];
    const image = { ...withPoints(feature, opposite(pointsOf(feature), table)), id: twin?.id ?? nextId() };
    return [isPiece(image) && twin && isPiece(twin) ? { ...image, name: twin.name } : image];
  });
  return [...features, ...twins];
}
