/**
 * What can be shown of a list in a number of places, when "+N more" needs one of them.
 * Items that matter are kept before the rest, and all keep their order.
 */
export function shortlist<T>(
  items: readonly T[],
  places: number,
  matters: (item: T, index: number) => number,
): { shown: T[]; more: number } {
  const count = items.length <= places ? items.length : Math.max(0, places - 1);
  const shown = items
    .map((item, index) => ({ item, index, weight: matters(item, index) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, count)
    .sort((a, b) => a.index - b.index)
    .map(({ item }) => item);
  return { shown, more: items.length - count };
}
