import { z } from 'zod';
import { opponentSheet, type OpponentSheet } from '#shared/scuffle/model';
import { STARTER_OPPONENTS } from '../games/scuffle/content/opponents';
import { faultIn, type Read } from '../storage/fault';
import { OPPONENTS, previousFile } from '../storage/layout';
import type { Store } from '../storage/store';

export const OPPONENTS_FILE = { schema: z.object({ opponents: z.array(opponentSheet) }) };

/** Null until the list is first changed. */
export async function readOpponentsFile(store: Store, from = OPPONENTS): Promise<Read<OpponentSheet[] | null>> {
  const read = await store.read(OPPONENTS_FILE, from);
  if (!read.ok) return read;
  if (read.value) return { ok: true, value: read.value.opponents };
  const existed = (await store.stamp(previousFile(from))) !== null;
  return existed ? faultIn(store.root, from, 'missing') : { ok: true, value: null };
}

/** The referee's list, which all campaigns share. Until it is first changed, or while it is damaged, it is our own dozen. */
export async function readOpponents(store: Store): Promise<OpponentSheet[]> {
  const read = await readOpponentsFile(store);
  return (read.ok ? read.value : null) ?? STARTER_OPPONENTS;
}

/** Drops the opponent of that name, and puts the new sheet, if there is one, at the head of the list. */
export async function replaceOpponent(store: Store, name: string, sheet?: OpponentSheet): Promise<void> {
  const read = await readOpponentsFile(store);
  if (!read.ok) throw new Error(`${read.error} The list cannot be changed until that is settled on the home screen.`);
  const others = (read.value ?? STARTER_OPPONENTS).filter((opponent) => opponent.name !== name);
  store.write(OPPONENTS, { opponents: sheet ? [sheet, ...others] : others });
}
