import type { Piece, Table } from '#shared/battle/model';
import { featureName } from '#shared/battle/terrain/features';
import { isRoad } from '#shared/battle/terrain/kinds';
import { clamp } from '#shared/clamp';
import { boxAround, boxCentre, boxesMeet, boxOver, overlapOf, type Box, type Point } from '#shared/geometry/points';
import { encloses } from '#shared/geometry/polygons';
import { allToView } from '../camera';
import { emOf, type Viewport } from '../figure-layout';
import type { Caption } from './captions';
import { tableInView } from './references';

/** In ems. A piece that is smaller both ways is not worth a label that says only its kind. */
const LEAST_PIECE = 2.2;
const LINE = 1.1;
/** A name that is not on its own piece keeps this far from any other. */
const CLEARANCE = 1;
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
    // Past a unit that fills a small piece.
    [x, bottom + height * 1.3],
  ];
  const inside = within.filter((centre) => encloses(outline, centre));
  // A name that is as wide as its piece would hide it.
  return width < 0.8 * (right - left) ? [...inside, ...beside] : [...beside.slice(0, 2), ...inside, ...beside.slice(2)];
}

/** The names of the terrain that is in view. No place is one where a name could be taken for another piece's. */
export function terrainNamesIn(
  viewport: Viewport,
  table: Table,
  measure: (name: string) => { text: string; width: number },
): Caption[] {
  const em = emOf(viewport);
  const seen = tableInView(viewport, table);
  const isSeen = (box: Box): boolean =>
    box.left >= seen.left && box.right <= seen.right && box.top >= seen.top && box.bottom <= seen.bottom;
  const pieces = [
    ...table.terrain.filter(isNotable),
    ...table.terrain.filter((piece) => !isNotable(piece) && !isRoad(piece)),
  ]
    .map((piece) => ({ piece, outline: allToView(viewport.camera, piece.outline) }))
    .map((each) => ({ ...each, whole: boxAround(each.outline) }))
    .filter(({ whole }) => boxesMeet(whole, seen));

  return pieces
    .filter(
      ({ piece, whole }) =>
        isNotable(piece) || Math.max(whole.right - whole.left, whole.bottom - whole.top) >= LEAST_PIECE * em,
    )
    .slice(0, MOST_NAMES)
    .map(({ piece, outline, whole }) => {
      const box = {
        left: Math.max(whole.left, seen.left),
        top: Math.max(whole.top, seen.top),
        right: Math.min(whole.right, seen.right),
        bottom: Math.min(whole.bottom, seen.bottom),
      };
      const measured = measure(piece.objective && !piece.name ? 'Objective' : featureName(piece));
      const [width, height] = [measured.width + 0.3 * em, LINE * em];
      const apart = pieces.filter((other) => !boxesMeet(other.whole, whole));
      const isMostlySeen = overlapOf(whole, seen) > overlapOf(whole, whole) / 2;
      const movedIn = (x: number): number => clamp(x, seen.left + width / 2 + 1, seen.right - width / 2 - 1);
      const places = centresFor(outline, box, width, height)
        // Beside a piece that is mostly out of view, a name would seem to be the bare ground's.
        .filter((centre) => isMostlySeen || encloses(outline, centre))
        .map(([x, y]): Point => [isMostlySeen ? movedIn(x) : x, y])
        .map(([x, y]) => ({ left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 }))
        .filter((place) => {
          const reach = boxOver([place], encloses(outline, boxCentre(place)) ? 0 : CLEARANCE * em);
          return isSeen(place) && !apart.some((other) => boxesMeet(other.whole, reach));
        });
      return { text: measured.text, minor: !isNotable(piece), places };
    });
}
