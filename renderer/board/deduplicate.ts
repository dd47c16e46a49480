/**
 * Makes a function that hands back the value it was given before, for as long as new ones have the same content.
 * Every view that crosses IPC is made of new objects, so without this nothing could be compared with `===`.
 */
export function deduplicate<T>(contentOf: (value: T) => string = JSON.stringify): (value: T) => T {
  let last: { given: T; kept: T; content: string } | undefined;
  return (value) => {
    if (last?.given === value) return last.kept;
    const content = contentOf(value);
    last = { given: value, kept: last?.content === content ? last.kept : value, content };
    return last.kept;
  };
}

/** The same for each item of a list, wherever it now stands, so that the rows of those unchanged are left alone. */
export function deduplicateEach<Item>(): (items: readonly Item[]) => Item[] {
  let last = new Map<string, Item>();
  return (items) => {
    const known = last;
    last = new Map();
    return items.map((item) => {
      const content = JSON.stringify(item);
      const kept = known.get(content) ?? item;
      last.set(content, kept);
      return kept;
    });
  };
}
