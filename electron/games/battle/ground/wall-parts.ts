import type { Wall } from '#shared/battle/model';

/** A table's walls, divided so that what is worked out about most of them outlasts the opening of a door. */
interface WallParts {
  /** The very same list, however the doors stand. */
  fixed: readonly Wall[];
  doors: readonly Wall[];
}

const parts = new WeakMap<readonly Wall[], WallParts>();
const fixedByFirst = new WeakMap<Wall, readonly Wall[]>();
const NO_WALLS: readonly Wall[] = [];

function asBefore(fixed: readonly Wall[]): readonly Wall[] {
  const [first] = fixed;
  if (!first) return NO_WALLS;
  const before = fixedByFirst.get(first);
  if (before?.length === fixed.length && before.every((wall, index) => wall === fixed[index])) return before;
  fixedByFirst.set(first, fixed);
  return fixed;
}

export function partsOf(walls: readonly Wall[]): WallParts {
  let known = parts.get(walls);
  if (!known) {
    const doors = walls.filter(({ door }) => door);
    known =
      doors.length === 0
        ? { fixed: asBefore(walls), doors: NO_WALLS }
        : { fixed: asBefore(walls.filter(({ door }) => !door)), doors };
    parts.set(walls, known);
  }
  return known;
}
