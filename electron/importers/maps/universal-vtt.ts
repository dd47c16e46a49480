import type { Point, Segment } from '#shared/geometry/points';
import { count } from '#shared/words';
import { quoted, Unreadable, type Finding } from '../findings';
import { figure, LIMITS } from '../limits';
import { cropLine, cropSegment, rounded } from './crop';
import { parseUniversalVtt } from './format';
import { isFileName, readPicture, type Picture } from './picture';

/** All in squares, from the picture's top left. */
export interface MapImport {
  kind: 'map';
  squares: Point;
  walls: Point[][];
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

export function readMap(bytes: Uint8Array): MapImport {
  const file = parseUniversalVtt(bytes);
  const squares = file.resolution.map_size;
  if (squares.some((side) => side <= 0 || side > LIMITS.squares)) {
    throw new Unreadable(
      `It is ${squares.join(' × ')} squares; a side must be above 0 and within the limit of ${figure(LIMITS.squares)}.`,
    );
  }
  const image = file.image?.trim() ?? '';
  const picture = image === '' || isFileName(image) ? null : readPicture(image);

  const [left, top] = file.resolution.map_origin ?? [0, 0];
  const place = ([x, y]: Point): Point => rounded([x - left, y - top]);
  const lines = [...file.line_of_sight, ...file.objects_line_of_sight].map((line) =>
    cropLine(line.map(place), squares),
  );
  const doors = file.portals
    .map(({ bounds: [from, to], closed }) => ({ ends: [place(from), place(to)] as const, open: closed === false }))
    .filter(({ ends }) => cropSegment(ends, squares));

  const findings = pictureFindings(image, picture, squares);
  const [lostWalls, lostDoors] = [lines.filter((line) => line.length === 0).length, file.portals.length - doors.length];
  if (lostWalls + lostDoors > 0) {
    const lost = `${count(lostWalls, 'wall')} and ${count(lostDoors, 'door')}`;
    findings.push({ kind: 'left-out', message: `${lost} are off the picture or have no length, and are left out.` });
  }
  return { kind: 'map', squares, walls: lines.flat(), doors, picture, findings };
}
