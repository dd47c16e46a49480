import { z } from 'zod';
import { history, NO_HISTORY, record, stamp, travel, type Direction } from '#shared/history';
import { opponentSheet, type OpponentSheet } from '#shared/scuffle/model';
import { STARTER_OPPONENTS } from '../games/scuffle/content/opponents';
import { faultIn, type Read } from '../storage/fault';
import { OPPONENTS, previousFile } from '../storage/layout';
import type { Store } from '../storage/store';

export const OPPONENTS_FILE = {
  schema: z.object({ opponents: z.array(opponentSheet), history: history.default(NO_HISTORY) }),
};

type List = z.infer<typeof OPPONENTS_FILE.schema>;

const STARTER_LIST: List = { opponents: STARTER_OPPONENTS, history: NO_HISTORY };

/** A history pairs the items of two lists by id, which keeps each step as small as one sheet. */
const keyedSheets = z.array(z.object({ id: z.string(), sheet: opponentSheet }));
const keyed = (sheets: OpponentSheet[]) => sheets.map((sheet) => ({ id: sheet.name, sheet }));

async function readList(store: Store, from = OPPONENTS): Promise<Read<List | null>> {
  const read = await store.read(OPPONENTS_FILE, from);
  if (!read.ok || read.value) return read;
  const existed = (await store.stamp(previousFile(from))) !== null;
  return existed ? faultIn(store.root, from, 'missing') : { ok: true, value: null };
}

/** Null until the list is first changed. */
export async function readOpponentsFile(store: Store, from = OPPONENTS): Promise<Read<OpponentSheet[] | null>> {
  const read = await readList(store, from);
  return read.ok ? { ok: true, value: read.value?.opponents ?? null } : read;
}

/** The referee's list, which all campaigns share. Until it is first changed, or while it is damaged, it is our own dozen. */
export async function readOpponents(store: Store): Promise<List> {
  const read = await readList(store);
  return (read.ok ? read.value : null) ?? STARTER_LIST;
}

async function listToChange(store: Store): Promise<List> {
  const read = await readList(store);
  if (!read.ok) throw new Error(`${read.error} The list cannot be changed until that is settled on the home screen.`);
  return read.value ?? STARTER_LIST;
}

/** Drops the opponent of that name, and puts the new sheet, if there is one, at the head of the list. */
export async function replaceOpponent(store: Store, name: string, sheet?: OpponentSheet): Promise<void> {
  const list = await listToChange(store);
  const others = list.opponents.filter((opponent) => opponent.name !== name);
  const opponents = sheet ? [sheet, ...others] : others;
  const verb = !sheet ? 'Forget' : others.length < list.opponents.length ? 'Replace' : 'Keep';
  const edit = { label: `${verb} an opponent in your list`, at: stamp() };
  store.write(OPPONENTS, { opponents, history: record(list.history, keyed(list.opponents), keyed(opponents), edit) });
}

export async function travelInOpponents(store: Store, direction: Direction): Promise<void> {
  const list = await listToChange(store);
  const taken = travel(direction, list.history, keyed(list.opponents), keyedSheets);
  if (!taken.ok) throw new Error(taken.error);
  store.write(OPPONENTS, { opponents: taken.value.value.map(({ sheet }) => sheet), history: taken.value.history });
}
