import type { Reply, Request } from '#shared/api/requests';
import type { RosterOnOffer } from '#shared/api/scenarios';
import type { Roster } from '#shared/battle/model';
import { renamesBetween } from '#shared/battle/roster-copy';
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
export async function rostersOnOffer(store: Store): Promise<RosterOnOffer[]> {
  const { items } = await rosterShelf(store).list();
  return [
    { id: STARTER, name: 'Starter roster (ours)', profiles: starterRoster() },
    ...items.filter(({ discarded }) => !discarded).map(({ id, item }) => ({ id, ...item })),
  ];
}

export function createRoster(store: Store, roster: Roster): string {
  const id = newId();
  rosterShelf(store).save(id, roster);
  return id;
}

/** The list of renames is kept here, so that an editor need not know of it. */
export async function saveRoster(store: Store, { id, roster, merge }: Request<'roster.save'>): Promise<HistoryLabels> {
  if (id === STARTER) throw new Error('The starter roster cannot be changed. Make a copy of it.');
  const shelf = rosterShelf(store);
  const saved = await shelf.read(id);
  const before = saved.ok ? saved.value.item : roster;
  const renames = [...(before.renames ?? []), ...renamesBetween(before.profiles, roster.profiles)];
  return shelf.edit(id, { ...roster, renames: renames.length > 0 ? renames : undefined }, { merge });
}

export const exportRoster = ({ name, profiles }: Roster): Promise<string | null> =>
  saveWithDialog({ name, kind: 'CSV', extension: 'csv' }, async () =>
    (await import('../importers/troops/export')).troopsAsCsv(profiles, await systemLocale()),
  );
