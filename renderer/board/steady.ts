/**
 * Makes a function that hands back the value it was given before, for as long as new ones have the same content.
 * Every view that crosses IPC is made of new objects, and this lets identity stand for equality again.
 */
export function steady<T>(contentOf: (value: T) => string = JSON.stringify): (value: T) => T {
  let last: { given: T; kept: T; content: string } | undefined;
  return (value) => {
    if (last?.given === value) return last.kept;
    const content = contentOf(value);
    last = { given: value, kept: last?.content === content ? last.kept : value, content };
    return last.kept;
  };
}
