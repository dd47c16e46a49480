import { create, type Delta, type DiffContext } from 'jsondiffpatch';
import { isObject, isSame } from './same';

/** The items of two lists are paired by id, and by position if they have none. */
const keyOf = (item: unknown, index = 0): string =>
  isObject(item) && typeof item.id === 'string' ? `id ${item.id}` : `at ${index}`;

const differ = create({ objectHash: keyOf });

function skipSame(context: DiffContext): void {
  if (isSame(context.left, context.right)) context.setResult(undefined).exit();
}

const LONG_LIST = 300;

/** jsondiffpatch compares every item with every other, which takes seconds for 5,000 walls. This takes one pass. */
function diffLongLists(context: DiffContext): void {
  const { left, right } = context;
  if (!Array.isArray(left) || !Array.isArray(right) || Math.min(left.length, right.length) < LONG_LIST) return;
  const positions = new Map(left.map((item, index) => [keyOf(item, index), index]));
  const delta: Record<string, unknown> = { _t: 'a' };
  let next = 0;
  const removeUpTo = (end: number) => {
    for (; next < end; next++) delta[`_${next}`] = [left[next], 0, 0];
  };
  for (const [to, item] of right.entries()) {
    const from = positions.get(keyOf(item, to)) ?? -1;
    if (from < next) delta[to] = [item];
    else {
      removeUpTo(from);
      const changed = differ.diff(left[next++], item);
      if (changed) delta[to] = changed;
    }
  }
  removeUpTo(left.length);
  context.setResult(delta as Delta).exit();
}

differ.processor.pipes.diff.before(
  'trivial',
  Object.assign(skipSame, { filterName: 'skipSame' }),
  Object.assign(diffLongLists, { filterName: 'longLists' }),
);

/** What turns one JSON value into another, as the text of a jsondiffpatch delta. Undefined if they are the same. */
export function deltaBetween(from: unknown, to: unknown): string | undefined {
  const delta = differ.diff(from, to);
  return delta && JSON.stringify(delta);
}

/** A changed copy. Undefined if the parts that the delta touches are not as they were when it was taken. */
export function applyDelta(from: unknown, text: string): unknown {
  try {
    const to = differ.patch(differ.clone(from), JSON.parse(text) as Delta);
    // A patch overwrites whatever it finds, so check that it made exactly the change that it describes.
    return isSame(differ.diff(from, to), JSON.parse(text)) ? to : undefined;
  } catch {
    return undefined;
  }
}
