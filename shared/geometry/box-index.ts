import Flatbush from 'flatbush';
import type { Box, Point } from './points';

const NODE_SIZE = 8;
/** One search costs about as much as passing over this many items. */
const ITEMS_PER_SEARCH = 16;

/** Things that are found by the boxes round them. */
export class BoxIndex<Item> {
  readonly items: readonly Item[];
  /** Flatbush cannot be empty. */
  readonly #tree: Flatbush | null = null;
  /** Items per square centimetre. */
  readonly #density: number = 0;

  constructor(items: readonly Item[], boxOf: (item: Item) => Box) {
    this.items = items;
    if (items.length === 0) return;
    const tree = new Flatbush(items.length, NODE_SIZE);
    for (const item of items) {
      const { left, top, right, bottom } = boxOf(item);
      tree.add(left, top, right, bottom);
    }
    tree.finish();
    this.#tree = tree;
    this.#density = items.length / Math.max(1, (tree.maxX - tree.minX) * (tree.maxY - tree.minY));
  }

  /** The items whose boxes meet this one, in the order in which they were given. */
  within({ left, top, right, bottom }: Box): Item[] {
    const found = this.#tree?.search(left, top, right, bottom) ?? [];
    if (found.length > 1) found.sort((a, b) => a - b);
    return found.map((index) => this.items[index] as Item);
  }

  some({ left, top, right, bottom }: Box, test: (item: Item) => boolean): boolean {
    return this.#tree?.collides(left, top, right, bottom, this.#byIndex(test)) ?? false;
  }

  /** Of the items that pass the test, the one whose box is nearest to the point. */
  nearest([x, y]: Point, test: (item: Item) => boolean): Item | undefined {
    const [index] = this.#tree?.neighbors(x, y, 1, Infinity, this.#byIndex(test)) ?? [];
    return index === undefined ? undefined : this.items[index];
  }

  /** Whether any item passes the test, of those that may be within `margin` of a line. One may be tested twice. */
  someAlong(ax: number, ay: number, bx: number, by: number, margin: number, test: (item: Item) => boolean): boolean {
    const tree = this.#tree;
    if (!tree) return false;
    const passes = this.#byIndex(test);
    // The box round a long diagonal holds much that is far from it, so among many items it is searched in parts.
    const parts = Math.ceil(Math.sqrt((Math.abs((bx - ax) * (by - ay)) * this.#density) / ITEMS_PER_SEARCH)) || 1;
    const dx = (bx - ax) / parts;
    const dy = (by - ay) / parts;
    const across = Math.abs(dx) / 2 + margin;
    const down = Math.abs(dy) / 2 + margin;
    for (let part = 0.5; part < parts; part++) {
      const x = ax + dx * part;
      const y = ay + dy * part;
      if (tree.collides(x - across, y - down, x + across, y + down, passes)) return true;
    }
    return false;
  }

  #byIndex(test: (item: Item) => boolean): (index: number) => boolean {
    const items = this.items;
    return (index) => test(items[index] as Item);
  }
}
