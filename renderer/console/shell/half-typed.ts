// Most text is saved when its field is left, as one step. So that a crash loses none of it, each key makes a dry run of
// the field's handler: the request that would save the change is not made, but stored on disk to be made at the next
// start. Half a name therefore reaches neither the TV nor a history, and renames nothing on its way.
import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** A text field, or in a dry run a copy of one, which a handler may overwrite to no effect. */
export interface Typed {
  value: string;
}

type Drop = () => void;

let underWay: { drop?: Drop } | null = null;

/** Whatever a field's handler reaches must change nothing on the screen while this is true. */
export const isDryRun = (): boolean => underWay !== null;

/** For what saves changes: in a dry run, `hold` keeps the change aside and `drop` lets go of it. */
export function holdBack(hold: () => void, drop: Drop): void {
  const current = underWay;
  if (!current) return;
  // `hold` makes a real request, which must not itself be held back.
  underWay = null;
  hold();
  current.drop = drop;
  underWay = current;
}

/** Returns a function that discards what was held back, if anything was. */
export function dryRun(commit: () => unknown): Drop | undefined {
  const current: { drop?: Drop } = (underWay = {});
  try {
    untrack(commit);
  } finally {
    underWay = null;
  }
  return current.drop;
}

/** In place of `onchange` on a text field. `commit` must reach what saves it without awaiting anything first. */
export const onTyped =
  (commit: (field: Typed) => unknown): Attachment<HTMLInputElement | HTMLTextAreaElement> =>
  (field) => {
    let drop: Drop | undefined;
    const hold = (next?: Drop): void => {
      if (!next) drop?.();
      drop = next;
    };
    const listeners = [
      on(field, 'input', () => hold(dryRun(() => commit({ value: field.value })))),
      on(field, 'change', () => {
        commit(field);
        hold();
      }),
      on(field, 'blur', () => hold()),
    ];
    return () => {
      for (const stop of listeners) stop();
      hold();
    };
  };
