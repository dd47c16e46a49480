/** The most characters that a saved name, title or label may have. */
export const LONGEST_NAME = 200;

/** As much of a name as leaves room for a number, or for a word such as "(copy)". */
export const withRoomForSuffix = (name: string): string => name.slice(0, LONGEST_NAME - 10);

/** The wanted name if it is free, and otherwise the stem with the first number that makes it so. */
export function freeName(wanted: string, taken: Iterable<string>, stem = wanted): string {
  const names = new Set(taken);
  let name = wanted;
  for (let number = 2; names.has(name); number++) name = `${withRoomForSuffix(stem)} ${number}`;
  return name;
}
