import { z } from 'zod';
import { applyDelta, deltaBetween } from './delta';
import { fail, ok, type Result } from './result';

/** The oldest steps are forgotten beyond either cap. The latest is kept whatever its size. */
export const HISTORY_CAP = { steps: 500, characters: 4_000_000 };

/**
 * `delta` leads away from the present value: backwards in `undo`, forwards in `redo`. Taking a step works out the
 * opposite one afresh, because jsondiffpatch's own `reverse` misplaces a changed item that follows inserted ones.
 */
const step = z.object({
  label: z.string(),
  delta: z.string(),
  merge: z.string().optional(),
  at: z.number().optional(),
});
type Step = z.infer<typeof step>;

/** Undo and redo for a JSON value that is not a game, saved beside that value. The next step of each list is its last. */
export const history = z.object({ undo: z.array(step), redo: z.array(step) });
export type History = z.infer<typeof history>;

export const NO_HISTORY: History = { undo: [], redo: [] };

export const direction = history.keyof();
export type Direction = keyof History;

export interface Edit {
  /** What was done, to follow "Undo": "Clear the table". */
  label: string;
  /** Consecutive edits with the same key make one step. Give each gesture, or each visit to a field, its own. */
  merge?: string;
  /** A time from `stamp`, for when one Undo button serves several histories. */
  at?: number;
}

let lastStamp = 0;

/** The time, but never the same twice. */
export const stamp = (): number => (lastStamp = Math.max(Date.now(), lastStamp + 1));

/** Of several histories, the one whose next step was made or taken last. Steps with no stamp do not count. */
export function latestOf<Name extends string>(
  histories: Record<Name, History>,
  direction: Direction,
): Name | undefined {
  const stampOf = (name: Name): number => histories[name][direction].at(-1)?.at ?? 0;
  const names = Object.keys(histories) as Name[];
  return names.filter((name) => stampOf(name) > 0).sort((a, b) => stampOf(b) - stampOf(a))[0];
}

function capped(steps: Step[]): Step[] {
  const kept = steps.slice(-HISTORY_CAP.steps);
  let size = kept.reduce((sum, { delta }) => sum + delta.length, 0);
  while (kept.length > 1 && size > HISTORY_CAP.characters) size -= kept.shift()?.delta.length ?? 0;
  return kept;
}

/** The history after an edit. An edit that changes nothing leaves it as it is, redo included. */
export function record<T>(past: History, before: T, after: T, { label, merge, at }: Edit): History {
  const back = deltaBetween(after, before);
  if (back === undefined) return past;
  const last = past.undo.at(-1);
  const merges = merge !== undefined && last?.merge === merge && past.redo.length === 0;
  const start = merges ? applyDelta(before, last.delta) : undefined;
  const [earlier, delta] =
    start === undefined ? [past.undo, back] : [past.undo.slice(0, -1), deltaBetween(after, start)];
  if (delta === undefined) return { undo: earlier, redo: [] };
  return {
    undo: capped([...earlier, { label, delta, ...(merge !== undefined && { merge }), ...(at && { at }) }]),
    redo: [],
  };
}

/** Undoes or redoes one step. It fails if something else has since changed what the step touches. */
export function travel<T>(
  direction: Direction,
  past: History,
  present: T,
  schema: z.ZodType<T>,
): Result<{ value: T; history: History; label: string }> {
  const taken = past[direction].at(-1);
  if (!taken) return fail(`There is nothing to ${direction}.`);
  const { label } = taken;
  const patched = applyDelta(present, taken.delta);
  const parsed = patched === undefined ? undefined : schema.safeParse(patched);
  if (!parsed?.success) {
    const verb = direction === 'undo' ? 'undone' : 'redone';
    return fail(`“${label}” cannot be ${verb}: what it changed has since been edited outside the app.`);
  }
  const opposite = direction === 'undo' ? 'redo' : 'undo';
  const delta = deltaBetween(parsed.data, present);
  const history = {
    ...past,
    [direction]: past[direction].slice(0, -1),
    [opposite]:
      delta === undefined ? past[opposite] : [...past[opposite], { label, delta, ...(taken.at && { at: stamp() }) }],
  };
  return ok({ value: parsed.data, history, label });
}

/** What the Undo and Redo buttons would do, or null. A window needs no more of a history than this. */
export type HistoryLabels = Record<Direction, string | null>;

export const labelsOf = ({ undo, redo }: History): HistoryLabels => ({
  undo: undo.at(-1)?.label ?? null,
  redo: redo.at(-1)?.label ?? null,
});
