// Universal VTT as exporters write it. There is no specification, only Dungeondraft's files and their imitators.
import { z } from 'zod';
import type { Point } from '#shared/geometry/points';
import { parseJson, textOf } from '#shared/json';
import { coordinate, describeIssues } from '#shared/schemas';
import { capitalise, grouped } from '#shared/words';
import { Unreadable } from '../findings';
import { LIMITS } from '../limits';

const number = z.preprocess((value) => (typeof value === 'string' && value.trim() ? Number(value) : value), coordinate);

const point = z
  .preprocess(
    (value) => (Array.isArray(value) ? { x: value[0] as unknown, y: value[1] as unknown } : value),
    z.object({ x: number, y: number }),
  )
  .transform(({ x, y }): Point => [x, y]);

const listOf = <T extends z.ZodType>(item: T) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

const truth = z.union([z.boolean(), z.stringbool(), z.literal([0, 1]).transform(Boolean)], 'expected true or false');

/** Some write a single wall with no list around it. */
const lines = z.preprocess(
  (value) => (Array.isArray(value) && value[0] instanceof Object && 'x' in value[0] ? [value] : value),
  listOf(z.array(point)),
);

/** A door with no ends of its own is one square wide, about its middle. The rotation is in radians. */
const portal = z
  .object({
    bounds: listOf(point),
    position: point.nullish().catch(null),
    rotation: number.nullish().catch(null),
    closed: truth.nullish(),
  })
  .transform(({ bounds: [from, ...others], position, rotation, closed }, context) => {
    const [to, open] = [others.at(-1), closed === false];
    if (from && to) return { ends: [from, to] as const, open };
    if (!position) {
      context.addIssue({ code: 'custom', path: ['bounds'], message: 'expected the two ends of a door' });
      return z.NEVER;
    }
    const end = (half: number): Point => [
      position[0] + half * Math.cos(rotation ?? 0),
      position[1] + half * Math.sin(rotation ?? 0),
    ];
    return { ends: [end(-0.5), end(0.5)] as const, open };
  });

const universalVtt = z.object({
  resolution: z.object({
    map_origin: point.nullish(),
    map_size: point.nullish(),
    pixels_per_grid: number.nullish().catch(null),
  }),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: listOf(portal),
  image: z.string().nullish(),
});

/** A door, the costliest segment, takes five brackets. */
const MOST_BRACKETS = LIMITS.segments * 6;

const tooManyWalls = (): Unreadable =>
  new Unreadable(`It has more than the limit of ${grouped(LIMITS.segments)} wall segments and doors.`);

/** Millions of points take seconds and gigabytes to parse, and almost nothing to count. */
function checkBrackets(bytes: Uint8Array): void {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  let seen = 0;
  for (const bracket of Buffer.from('{[')) {
    for (let at = buffer.indexOf(bracket); at >= 0; at = buffer.indexOf(bracket, at + 1)) {
      if (++seen > MOST_BRACKETS) throw tooManyWalls();
    }
  }
}

export type UniversalVtt = z.infer<typeof universalVtt>;

export function parseUniversalVtt(bytes: Uint8Array): UniversalVtt {
  checkBrackets(bytes);
  const json = parseJson(textOf(bytes));
  if (!json.ok) throw new Unreadable(`${capitalise(json.error)}.`);
  const parsed = universalVtt.safeParse(json.value);
  if (!parsed.success) throw new Unreadable(`It is not a Universal VTT map: ${describeIssues(parsed.error)}.`);
  const { line_of_sight, objects_line_of_sight, portals } = parsed.data;
  const walls = [...line_of_sight, ...objects_line_of_sight];
  const segments = walls.reduce((sum, line) => sum + Math.max(0, line.length - 1), portals.length);
  if (segments > LIMITS.segments) throw tooManyWalls();
  return parsed.data;
}
