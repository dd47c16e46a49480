type Item = 'key' | 'name';

/** A browser may refuse to store anything. The page then remembers until it is reloaded. */
const unsaved = new Map<Item, string>();

export function recall(item: Item): string | null {
  try {
    return unsaved.get(item) ?? localStorage.getItem(item);
  } catch {
    return null;
  }
}

export function remember(item: Item, value: string): void {
  try {
    localStorage.setItem(item, value);
  } catch {
    unsaved.set(item, value);
  }
}
