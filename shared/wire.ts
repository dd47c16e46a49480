// The one format of every reply and of the TV's messages: JSON, in which a battle's table is sent only when it changes.
// It is text because a context bridge copies an object a value at a time, which for a game's view takes most of a frame.

type Fields = Record<string, unknown>;

/** The tables that a window holds, by revision. */
type Held = ReadonlyMap<number, Fields>;

const isTable = (fields: Fields): boolean => 'walls' in fields && 'terrain' in fields && 'width' in fields;
const isRevision = (fields: Fields): boolean => 'tableRevision' in fields;

/** The data with each part that `matches` replaced. Whatever holds none is shared with the original. */
function replacing(data: unknown, matches: (part: Fields) => boolean, replace: (part: Fields) => unknown): unknown {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) {
    const items = data as unknown[];
    let copy: unknown[] | undefined;
    for (let index = 0; index < items.length; index++) {
      const next = replacing(items[index], matches, replace);
      if (!Object.is(next, items[index])) (copy ??= [...items])[index] = next;
    }
    return copy ?? data;
  }
  const fields = data as Fields;
  if (matches(fields)) return replace(fields);
  let copy: Fields | undefined;
  for (const key of Object.keys(fields)) {
    const next = replacing(fields[key], matches, replace);
    if (!Object.is(next, fields[key])) copy = { ...(copy ?? fields), [key]: next };
  }
  return copy ?? data;
}

const MOST_REMEMBERED = 8;

/** Numbers tables by their content. A table is never changed in place, so each is read only once. */
class Revisions {
  readonly #byTable = new WeakMap<object, number>();
  readonly #byText = new Map<string, number>();
  #latest = 0;

  of(table: object): number {
    let revision = this.#byTable.get(table);
    if (revision !== undefined) return revision;
    const text = JSON.stringify(table);
    revision = this.#byText.get(text) ?? ++this.#latest;
    this.#byTable.set(table, revision);
    this.#byText.set(text, revision);
    for (const oldest of [...this.#byText.keys()].slice(0, -MOST_REMEMBERED)) this.#byText.delete(oldest);
    return revision;
  }
}

/** Each window has its own, so that its revisions count only the tables that it was sent. */
export class Encoder {
  readonly #revisions = new Revisions();
  #lastSent: number[] = [];

  /** For a window that says which revisions it holds. */
  encode(message: unknown, held: readonly number[]): string {
    const used = new Set<number>();
    const packed = replacing(message, isTable, (table) => {
      const tableRevision = this.#revisions.of(table);
      const isKnown = held.includes(tableRevision) || used.has(tableRevision);
      used.add(tableRevision);
      return isKnown ? { tableRevision } : { tableRevision, ...table };
    });
    // As the decoder does, which keeps its tables through a message that has none.
    if (used.size > 0) this.#lastSent = [...used];
    return JSON.stringify(packed);
  }

  /** For a window that only listens, and reads every message in order. */
  encodeNext(message: unknown): string {
    return this.encode(message, this.#lastSent);
  }
}

/** Gives the very same table for as long as its revision stands, so that the window's caches hold. */
export class Decoder {
  /** The tables of the latest message that had any. */
  held: Held = new Map();

  /** `held` is what the window said that it held when it asked. */
  decode(text: string, held = this.held): unknown {
    const used = new Map<number, Fields>();
    const message = replacing(JSON.parse(text), isRevision, ({ tableRevision, ...sent }) => {
      const revision = Number(tableRevision);
      const table = used.get(revision) ?? held.get(revision) ?? sent;
      used.set(revision, table);
      return table;
    });
    if (used.size > 0) this.held = used;
    return message;
  }
}

export const withTablesAs = (data: unknown, nameOf: (table: object) => unknown): unknown =>
  replacing(data, isTable, nameOf);

const revisions = new Revisions();

/** Text that differs whenever the data does, and is quick to make however large its tables are. */
export const signatureOf = (data: unknown): string =>
  JSON.stringify(withTablesAs(data, (table) => revisions.of(table)));
