import type { Piece, Table } from '#shared/battle/model';
import { featureName } from '#shared/battle/terrain/features';
import { isRoad } from '#shared/battle/terrain/kinds';
import { boxAround, boxCentre, boxesMeet, type Box, type Point } from '#shared/geometry/points';
import { encloses } from '#shared/geometry/polygons';
import { allToView } from '../camera';
import { emOf, type Viewport } from '../figure-layout';
import { referencesIn, scaleBarIn, tableInView } from './references';

export interface TerrainName {
  text: string;
  /** It was given a name, or is an objective. Any other goes by its kind. */
  notable: boolean;
  box: Box;
}

/** A name, and the places where it could stand, best first. */
export type NamePlaces = Omit<TerrainName, 'box'> & { places: Box[] };

/** In ems. A piece that is smaller both ways is not worth a label that says only its kind. */
const LEAST_PIECE = 2.2;
const LINE = 1.1;
/** More would hide the table. */
const MOST_NAMES = 30;

const isNotable = ({ name, objective }: Piece): boolean => objective || Boolean(name);

/** Along the piece's southern edge first, which leaves its middle to the eye and to the units. */
function centresFor(outline: readonly Point[], { left, top, right, bottom }: Box, width: number, height: number) {
  const [x, y] = boxCentre({ left, top, right, bottom });
  const aside = Math.max(0, (right - left - width) / 2);
  const within = [bottom - height * 0.6, top + height * 0.6, y].flatMap((row) =>
    [x, x + aside, x - aside].map((column): Point => [column, row]),
  );
  const beside: Point[] = [
    [x, bottom + height * 0.6],
    [x, top - height * 0.6],
    [right + width * 0.55, y],
    [left - width * 0.55, y],
  ];
  return [...within.filter((centre) => encloses(outline, centre)), ...beside];
}

/** What does not depend on the units: the places on the visible table that keep clear of the references and the scale bar. */
export function placesForNames(viewport: Viewport, table: Table, widthOf: (text: string) => number): NamePlaces[] {
  const em = emOf(viewport);
  const seen = tableInView(viewport, table);
  const taken = [
    scaleBarIn(viewport, table).box,
    ...referencesIn(viewport, table).map(({ at }) => boxAround([at], 0.6 * em)),
  ];
  const isFree = (box: Box): boolean =>
    box.left >= seen.left &&
    box.right <= seen.right &&
    box.top >= seen.top &&
    box.bottom <= seen.bottom &&
    !taken.some((other) => boxesMeet(box, other));

  return [...table.terrain.filter(isNotable), ...table.terrain.filter((piece) => !isNotable(piece) && !isRoad(piece))]
    .map((piece) => ({ piece, outline: allToView(viewport.camera, piece.outline) }))
    .flatMap(({ piece, outline }) => {
      const whole = boxAround(outline);
      const box = {
        left: Math.max(whole.left, seen.left),
        top: Math.max(whole.top, seen.top),
        right: Math.min(whole.right, seen.right),
        bottom: Math.min(whole.bottom, seen.bottom),
      };
      const size = Math.max(box.right - box.left, box.bottom - box.top);
      const notable = isNotable(piece);
      if (!boxesMeet(whole, seen) || (!notable && size < LEAST_PIECE * em)) return [];
      const text = featureName(piece);
      const [width, height] = [widthOf(text) + 0.3 * em, LINE * em];
      const places = centresFor(outline, box, width, height).map(([x, y]) => ({
        left: x - width / 2,
        top: y - height / 2,
        right: x + width / 2,
        bottom: y + height / 2,
      }));
      return [{ text, notable, places: places.filter(isFree) }];
    })
    .slice(0, MOST_NAMES);
}

/** Each name takes the first of its places that meets no figure and no other name. With no such place it is left out. */
export function placeNames(names: readonly NamePlaces[], figures: readonly Box[]): TerrainName[] {
  const taken = [...figures];
  return names.flatMap(({ places, ...name }) => {
    const box = places.find((place) => !taken.some((other) => boxesMeet(place, other)));
    if (!box) return [];
    taken.push(box);
    return [{ ...name, box }];
  });
}
