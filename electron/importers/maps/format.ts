// Universal VTT as exporters write it. There is no specification, only Dungeondraft's files and their imitators.
import { z } from 'zod';
import type { Point } from '#shared/geometry/points';
import { parseJson } from '#shared/json';
import { coordinate, describeIssues } from '#shared/schemas';
import { capitalise } from '#shared/words';
import { Unreadable } from '../findings';
import { figure, LIMITS } from '../limits';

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

const universalVtt = z.object({
  resolution: z.object({ map_origin: point.nullish(), map_size: point }),
  line_of_sight: listOf(z.array(point)),
  objects_line_of_sight: listOf(z.array(point)),
  portals: listOf(z.object({ bounds: z.tuple([point, point]), closed: truth.nullish() })),
  image: z.string().nullish(),
});

/** A door, the costliest segment, takes five brackets. */
const MOST_BRACKETS = LIMITS.segments * 6;

const tooManyWalls = (): Unreadable =>
  new Unreadable(`It has more than the limit of ${figure(LIMITS.segments)} wall segments and doors.`);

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

export function parseUniversalVtt(bytes: Uint8Array): z.infer<typeof universalVtt> {
  checkBrackets(bytes);
  const json = parseJson(bytes);
  if (!json.ok) throw new Unreadable(`${capitalise(json.error)}.`);
  const parsed = universalVtt.safeParse(json.value);
  if (!parsed.success) throw new Unreadable(`It is not a Universal VTT map: ${describeIssues(parsed.error)}.`);
  const { line_of_sight, objects_line_of_sight, portals } = parsed.data;
  const lines = [...line_of_sight, ...objects_line_of_sight];
  const segments = lines.reduce((sum, line) => sum + Math.max(0, line.length - 1), portals.length);
  if (segments > LIMITS.segments) throw tooManyWalls();
  return parsed.data;
}
