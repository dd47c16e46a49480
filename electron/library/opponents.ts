import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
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
  schema: z.object({ opponents: z.array(opponentSheet) }),
  migrations: {
    2: ({ opponents }: Fields) => ({ opponents: z.array(z.unknown()).parse(opponents).map(fieldsOf).map(withOwnFace) }),
  },
};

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
