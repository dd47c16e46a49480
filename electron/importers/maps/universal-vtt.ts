import type { Point, Segment } from '#shared/geometry/points';
import { count, grouped, list } from '#shared/words';
import { quoted, Unreadable, type Finding } from '../findings';
import { LIMITS } from '../limits';
import { cropLine, cropSegment, rounded } from './crop';
import { parseUniversalVtt, type UniversalVtt } from './format';
import { isFileName, readPicture, refuseBarePicture, type Picture } from './picture';

/** All in squares, from the picture's top left. */
export interface MapImport {
  kind: 'map';
  squares: Point;
  walls: Point[][];
  /** The walls from this one on are the outlines of objects. */
  firstObject: number;
  doors: { ends: Segment; open: boolean }[];
  picture: Picture | null;
  findings: Finding[];
}

/** More than rounding to whole pixels would explain. */
const MOST_STRETCH = 0.02;

function pictureFindings(image: string, picture: Picture | null, [across, down]: Point): Finding[] {
  if (!picture) {
    const message = image
      ? `Its picture is a separate file, ${quoted(image)}, which is not read.`
      : 'It has no picture.';
    return [{ kind: 'left-out', message }];
  }
  if (Math.abs((picture.width / picture.height) * (down / across) - 1) <= MOST_STRETCH) return [];
  const message = `Its picture, ${picture.width} × ${picture.height} pixels, is not the shape of its ${across} × ${down} squares. Check that the walls line up.`;
  return [{ kind: 'assumed', message }];
}

/** Home-made exporters leave the size out, or give the picture's, in pixels. */
function squaresOf({ map_size, pixels_per_grid }: UniversalVtt['resolution'], picture: Picture | null): Point {
  const isInPixels = !map_size || (map_size[0] === picture?.width && map_size[1] === picture.height);
  const squares =
    isInPixels && picture && pixels_per_grid && pixels_per_grid < Math.min(picture.width, picture.height)
      ? rounded([picture.width / pixels_per_grid, picture.height / pixels_per_grid])
      : map_size;
  if (!squares) throw new Unreadable('It is not a Universal VTT map: resolution.map_size is missing.');
  if (squares.every((side) => side > 0 && side <= LIMITS.squares)) return squares;
  throw new Unreadable(
    `It is ${squares.join(' × ')} squares; a side must be above 0 and within the limit of ${grouped(LIMITS.squares)}.`,
  );
}

export function readMap(bytes: Uint8Array): MapImport {
  refuseBarePicture(bytes);
  const file = parseUniversalVtt(bytes);
  const image = file.image?.trim() ?? '';
  const picture = image === '' || isFileName(image) ? null : readPicture(image);
  const squares = squaresOf(file.resolution, picture);

  const [left, top] = file.resolution.map_origin ?? [0, 0];
  const place = ([x, y]: Point): Point => rounded([x - left, y - top]);
  const lines = [...file.line_of_sight, ...file.objects_line_of_sight].map((line) =>
    cropLine(line.map(place), squares),
  );
  const doors = file.portals
    .map(({ ends: [from, to], open }) => ({ ends: [place(from), place(to)] as const, open }))
    .filter(({ ends }) => cropSegment(ends, squares));

  const findings = pictureFindings(image, picture, squares);
  const [lostWalls, lostDoors] = [lines.filter((line) => line.length === 0).length, file.portals.length - doors.length];
  if (lostWalls + lostDoors > 0) {
    const lost = list([count(lostWalls, 'wall'), count(lostDoors, 'door')].filter((some) => !some.startsWith('0')));
    const [is, has] = lostWalls + lostDoors > 1 ? ['are', 'have'] : ['is', 'has'];
    findings.push({
      kind: 'left-out',
      message: `${lost} ${is} off the picture or ${has} no length, and ${is} left out.`,
    });
  }
  const firstObject = lines.slice(0, file.line_of_sight.length).flat().length;
  return { kind: 'map', squares, walls: lines.flat(), firstObject, doors, picture, findings };
}
