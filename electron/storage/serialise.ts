const written = new WeakMap<object, string>();

function entryText(entry: object): string {
  let text = written.get(entry);
  if (text === undefined) written.set(entry, (text = JSON.stringify(entry)));
  return text;
}

/** Compact JSON. A game's start and entries never change once made, so each is turned into text only once. */
export function serialise(data: unknown): string {
  const { entries, start, ...rest } = data as { entries?: unknown; start?: unknown };
  if (!Array.isArray(entries) || Object.keys(rest).length === 0) return JSON.stringify(data);
  const began = start instanceof Object ? entryText(start) : JSON.stringify(start);
  return `${JSON.stringify(rest).slice(0, -1)}${start === undefined ? '' : `,"start":${began}`},"entries":[${entries.map(entryText).join(',')}]}`;
}
