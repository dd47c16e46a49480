import type { Reply, Request } from '#shared/api/requests';
import type { RosterOffer } from '#shared/api/scenarios';
import type { Roster } from '#shared/battle/model';
import { labelsOf, NO_HISTORY, type HistoryLabels } from '#shared/history';
import { STARTER } from '#shared/troops/terms';
import { starterRoster } from '../games/battle/content/catalogue';
import { newId } from '../storage/layout';
import type { Store } from '../storage/store';
import { saveWithDialog, systemLocale } from '../windows/dialogs';
import { rosterShelf } from './shelf';

export async function listRosters(store: Store): Promise<Reply<'roster.list'>> {
  const { items, faults } = await rosterShelf(store).list();
  const own = items.map(({ id, item, discarded, history = NO_HISTORY }) => ({
    id,
    roster: item,
    discarded,
    history: labelsOf(history),
  }));
  const starter = { name: 'Starter roster', profiles: starterRoster() };
  return {
    rosters: [
      { id: STARTER, roster: starter, discarded: false, history: labelsOf(NO_HISTORY) },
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

export function saveRoster(store: Store, { id, roster, merge }: Request<'roster.save'>): Promise<HistoryLabels> {
  if (id === STARTER) throw new Error('The starter roster cannot be changed. Make a copy of it.');
  return rosterShelf(store).edit(id, roster, { merge });
}

export const exportRoster = ({ name, profiles }: Roster): Promise<string | null> =>
  saveWithDialog({ name, kind: 'CSV', extension: 'csv' }, async () =>
    (await import('../importers/troops/export')).troopsAsCsv(profiles, await systemLocale()),
  );
