// Every view carries the table, and a map's thousands of points are slow to copy between processes one by one. As one
// string they cost almost nothing, and the window that has seen that string before gets the very same walls back.

/** Shorter than this, walls travel as they are. */
const WORTH_PACKING = 2000;

/** The data with every `walls` changed. Whatever holds none is shared with the original. */
function withWalls(data: unknown, change: (walls: unknown) => unknown): unknown {
  if (typeof data !== 'object' || data === null || ArrayBuffer.isView(data)) return data;
  const fields = data as Record<string, unknown>;
  let copy: object | undefined;
  for (const key of Object.keys(fields)) {
    const next = key === 'walls' ? change(fields[key]) : withWalls(fields[key], change);
    if (Object.is(next, fields[key])) continue;
    copy ??= Array.isArray(data) ? [...(data as unknown[])] : { ...data };
    Object.assign(copy, { [key]: next });
  }
  return copy ?? data;
}

const texts = new WeakMap<object, string>();

/** Walls are never changed in place, so each list of them is turned into text only once. */
function textOfWalls(walls: readonly unknown[]): string {
  let text = texts.get(walls);
  if (text === undefined) texts.set(walls, (text = JSON.stringify(walls)));
  return text;
}

const isLong = (walls: unknown): walls is unknown[] =>
  Array.isArray(walls) && textOfWalls(walls).length > WORTH_PACKING;

/** Typed as what it stands for: only `unpackWalls` may look inside. */
export const packWalls = <T>(message: T): T =>
  withWalls(message, (walls) => (isLong(walls) ? { packed: textOfWalls(walls) } : walls)) as T;

let counted = { text: '', edition: 0 };

function editionOf(walls: readonly unknown[]): number {
  const text = textOfWalls(walls);
  if (text !== counted.text) counted = { text, edition: counted.edition + 1 };
  return counted.edition;
}

/** Text that differs whenever the data does, and is quick to make however many walls there are. */
export const signatureOf = (data: unknown): string =>
  JSON.stringify(withWalls(data, (walls) => (isLong(walls) ? editionOf(walls) : walls)));

let latest: { packed: string; walls: unknown } | undefined;

function wallsFrom(packed: string): unknown {
  if (latest?.packed !== packed) latest = { packed, walls: JSON.parse(packed) as unknown };
  return latest.walls;
}

const packedIn = (walls: unknown): unknown => (walls as { packed?: unknown } | null | undefined)?.packed;

export const unpackWalls = <T>(message: T): T =>
  withWalls(message, (walls) => {
    const packed = packedIn(walls);
    return typeof packed === 'string' ? wallsFrom(packed) : walls;
  }) as T;

/** A line of JSON, and then a line for each long list of walls, which would be slow to escape inside it. */
export function toText(message: unknown): string {
  const lines: string[] = [];
  const rest = withWalls(message, (walls) => {
    if (!isLong(walls)) return walls;
    const text = textOfWalls(walls);
    if (!lines.includes(text)) lines.push(text);
    return { packed: lines.indexOf(text) };
  });
  return [JSON.stringify(rest), ...lines].join('\n');
}

export function fromText(text: string): unknown {
  const [rest = '', ...lines] = text.split('\n');
  const message: unknown = JSON.parse(rest);
  if (lines.length === 0) return message;
  return withWalls(message, (walls) => {
    const line = packedIn(walls);
    return typeof line === 'number' ? wallsFrom(lines[line] ?? '') : walls;
  });
}
