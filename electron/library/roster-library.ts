import type { Reply, Request } from '#shared/api/requests';
import type { RosterOffer } from '#shared/api/scenarios';
import type { Roster } from '#shared/battle/model';
import { STARTER } from '#shared/troops/terms';
import { starterRoster } from '../games/battle/content/catalogue';
import { newId } from '../storage/layout';
import type { Store } from '../storage/store';
import { saveWithDialog } from '../windows/dialogs';
import { rosterShelf } from './shelf';

export async function listRosters(store: Store): Promise<Reply<'roster.list'>> {
  const { items, faults } = await rosterShelf(store).list();
  const own = items.map(({ id, item, discarded }) => ({ id, roster: item, discarded }));
  return {
    rosters: [
      { id: STARTER, roster: { name: 'Starter roster', profiles: starterRoster() }, discarded: false },
      ...own.sort((a, b) => a.roster.name.localeCompare(b.roster.name)),
    ],
    faults: faults.map(({ error }) => error),
  };
}

/** Those that a scenario or a battle can take its troops from. */
export async function rostersOnOffer(store: Store): Promise<RosterOffer[]> {
  const { items } = await rosterShelf(store).list();
  return [
    { id: null, name: 'Starter roster (ours)', profiles: starterRoster() },
    ...items.filter(({ discarded }) => !discarded).map(({ id, item }) => ({ id, ...item })),
  ];
}

export function createRoster(store: Store, roster: Roster): string {
  const id = newId();
  rosterShelf(store).save(id, roster);
  return id;
}

export function saveRoster(store: Store, { id, roster, discarded }: Request<'roster.save'>): void {
  if (id === STARTER) throw new Error('The starter roster cannot be changed. Make a copy of it.');
  rosterShelf(store).save(id, roster, discarded);
}

export const exportRoster = ({ name, profiles }: Roster): Promise<string | null> =>
  saveWithDialog({ name, kind: 'CSV', extension: 'csv' }, async () =>
    (await import('../importers/troops/export')).troopsAsCsv(profiles),
  );
