import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { history, NO_HISTORY, record, stamp, travel, type Direction } from '#shared/history';
import { opponentSheet, type OpponentSheet } from '#shared/scuffle/model';
import { STARTER_OPPONENTS } from '../games/scuffle/content/opponents';
import { faultIn, type Read } from '../storage/fault';
import { fieldsOf, type Fields } from '../storage/format';
import { OPPONENTS, previousFile } from '../storage/layout';
import type { Store } from '../storage/store';

/** In format 1 the ready-made opponents shared five faces. */
const SHARED_FACES = {
  beast: ['Dock Rat', 'Comet Hound'],
  robot: ['Parking Drone', 'Repossession Unit', 'Demolition Nanny'],
  blob: ['Leftover Casserole', 'Hungry Nebula'],
  bug: ['Cable Mite Swarm', 'Glass Mantis'],
  villain: ['Press-Gang Bosun', 'Withering Critic', 'Admiral Understudy'],
};

/** A face that the referee chose is kept. */
function withOwnFace(sheet: Fields): Fields {
  const starter = STARTER_OPPONENTS.find(({ name }) => name === sheet.name);
  if (!starter) return sheet;
  const [creature] = Object.entries(SHARED_FACES).find(([, names]) => names.includes(starter.name)) ?? [];
  return isDeepStrictEqual(sheet.portrait, { ...starter.portrait, creature })
    ? { ...sheet, portrait: starter.portrait }
    : sheet;
}

export const OPPONENTS_FILE = {
  schema: z.object({ opponents: z.array(opponentSheet), history: history.default(NO_HISTORY) }),
  migrations: {
    2: ({ opponents }: Fields) => ({ opponents: z.array(z.unknown()).parse(opponents).map(fieldsOf).map(withOwnFace) }),
  },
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
