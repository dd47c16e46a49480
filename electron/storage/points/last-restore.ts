// The offer to undo a restore. It is saved, so that it outlasts a change of screen and a restart.
import { z } from 'zod';
import { text } from '#shared/schemas';
import { count } from '#shared/words';
import { lastRestoreFile } from '../layout';
import type { Store } from '../store';
import type { Restored } from './restore-points';

const offer = z.object({ point: z.int().min(1), text });
const LAST_RESTORE = { schema: z.object({ offer: offer.nullable() }) };

export async function undoOffered(store: Store, owner: string): Promise<z.infer<typeof offer> | null> {
  const read = await store.read(LAST_RESTORE, lastRestoreFile(owner));
  return (read.ok ? read.value?.offer : null) ?? null;
}

/** `what` begins the message: "The campaign". */
export function offerUndo(store: Store, owner: string, what: string, { label, undo, lost }: Restored): void {
  const except = lost.length > 0 ? ` ${count(lost.length, 'file')} had no good copy there, and did not change.` : '';
  const message = `${what} was taken back to a restore point: ${label}.${except}`;
  store.write(lastRestoreFile(owner), { offer: { point: undo, text: message } });
}

export function clearUndoOffer(store: Store, owner: string): void {
  store.write(lastRestoreFile(owner), { offer: null });
}
