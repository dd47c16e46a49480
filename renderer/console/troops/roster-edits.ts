import type { Profile } from '#shared/battle/model';
import { MOST_TROOPS } from '#shared/troops/terms';
import { freeName as firstFree } from '#shared/names';

/** The name, or the name with the first number that makes it differ from the others. */
export const freeName = (wanted: string, others: readonly { name: string }[]): string =>
  firstFree(
    wanted,
    others.map(({ name }) => name),
    wanted.replace(/ \d+$/, '').trim(),
  );

export const NEW_TROOP: Profile = {
  name: 'New troop',
  type: 'I',
  move: 12,
  base: { width: 4, depth: 2 },
  range: null,
  attack: { I: { dice: [6, 6], keep: 'H' }, V: { dice: [6, 6], keep: 'H' }, W: { dice: [6, 6], keep: 'H' } },
  recovery: 6,
  doubles: null,
  event: null,
  silhouette: 'infantry',
  description: '',
};

export function inserted(profiles: Profile[], at: number, troop: Profile): Profile[] {
  if (profiles.length >= MOST_TROOPS) throw new Error(`A roster holds at most ${MOST_TROOPS} troops.`);
  return profiles.toSpliced(at, 0, { ...troop, name: freeName(troop.name, profiles) });
}

export const moved = (profiles: Profile[], from: number, to: number): Profile[] =>
  profiles.toSpliced(from, 1).toSpliced(to, 0, ...profiles.slice(from, from + 1));
