import { z } from 'zod';
import { opponentSheet, type OpponentSheet } from '#shared/scuffle/model';
import { STARTER_OPPONENTS } from '../rules/scuffle/content/opponents';
import { OPPONENTS } from './layout';
import type { Store } from './store';

const schema = z.object({ opponents: z.array(opponentSheet) });

/** The referee's list, which all campaigns share. Until it is first changed it is our own dozen. */
export async function readOpponents(store: Store): Promise<OpponentSheet[]> {
  const read = await store.read(OPPONENTS, schema);
  if (!read.ok) throw new Error(read.error);
  return read.value?.opponents ?? STARTER_OPPONENTS;
}

/** Drops the opponent of that name, and puts the new sheet, if there is one, at the head of the list. */
export async function replaceOpponent(store: Store, name: string, sheet?: OpponentSheet): Promise<void> {
  const others = (await readOpponents(store)).filter((opponent) => opponent.name !== name);
  store.write(OPPONENTS, { opponents: sheet ? [sheet, ...others] : others });
}
