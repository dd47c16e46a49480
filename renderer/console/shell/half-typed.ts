// Most text is taken when its field is left, as one step. So that a crash loses none of it, each key rehearses that:
// the field's own handler runs, and whatever would save the change is held back on disk instead, to be done at the next
// start. Half a name therefore reaches neither the TV nor a history, and renames nothing on its way.
import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** A text field, or in a rehearsal a copy of one, which a handler may overwrite to no effect. */
export interface Typed {
  value: string;
}

type Drop = () => void;

let rehearsal: { drop?: Drop } | null = null;

/** Whatever a field's handler reaches must change nothing on the screen while this is true. */
export const isRehearsing = (): boolean => rehearsal !== null;

/** For what saves changes: in a rehearsal, `hold` keeps the change aside and `drop` lets go of it. */
export function holdBack(hold: () => void, drop: Drop): void {
  const current = rehearsal;
  if (!current) return;
  // Holding it is a request of its own.
  rehearsal = null;
  hold();
  current.drop = drop;
  rehearsal = current;
}

/** Gives the way to let go of what was held back, if anything was. */
export function rehearse(commit: () => unknown): Drop | undefined {
  const current: { drop?: Drop } = (rehearsal = {});
  try {
    untrack(commit);
  } finally {
    rehearsal = null;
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
      on(field, 'input', () => hold(rehearse(() => commit({ value: field.value })))),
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
