const written = new WeakMap<object, string>();

function entryText(entry: object): string {
  let text = written.get(entry);
  if (text === undefined) written.set(entry, (text = JSON.stringify(entry)));
  return text;
}

/** Compact JSON. A game's entries never change once made, so each is turned into text only once, however long the game. */
export function serialise(data: unknown): string {
  const { entries, ...rest } = data as { entries?: unknown };
  if (!Array.isArray(entries) || Object.keys(rest).length === 0) return JSON.stringify(data);
  return `${JSON.stringify(rest).slice(0, -1)},"entries":[${entries.map(entryText).join(',')}]}`;
}
