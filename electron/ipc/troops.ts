import type { Handlers } from '#shared/ipc';
import type { TroopsReplies } from '#shared/requests/troops';
import { STARTER } from '#shared/troops/terms';
import type { Desk } from '../desk/desk';
import { starterRoster } from '../rules/battle/content/catalogue';
import { newId } from '../saves/layout';
import { rosterShelf } from '../saves/library/shelf';
import { askWhatToOpen, askWhereToSave, writeChosenFile } from './dialogs';

export function troopsHandlers(desk: Desk): Pick<Handlers, keyof TroopsReplies> {
  const shelf = rosterShelf(desk.store);
  return {
    async 'roster.list'() {
      const { items, faults } = await shelf.list();
      const own = items.map(({ id, item, discarded }) => ({ id, roster: item, discarded }));
      return {
        rosters: [
          { id: STARTER, roster: { name: 'Starter roster', profiles: starterRoster() }, discarded: false },
          ...own.sort((a, b) => a.roster.name.localeCompare(b.roster.name)),
        ],
        faults: faults.map(({ error }) => error),
      };
    },
    'roster.create'({ roster }) {
      const id = newId();
      shelf.save(id, roster);
      return id;
    },
    'roster.save'({ id, roster, discarded }) {
      if (id === STARTER) throw new Error('The starter roster cannot be changed. Make a copy of it.');
      shelf.save(id, roster, discarded);
      return null;
    },
    async 'roster.export'({ roster }) {
      const { troopsAsCsv } = await import('../importers/troops/export');
      const file = await askWhereToSave(roster.name, 'CSV', 'csv');
      if (file !== null) await writeChosenFile(file, troopsAsCsv(roster.profiles));
      return file;
    },
    'roster.choose-file': () => askWhatToOpen('Import troops', 'Tables', ['csv', 'tsv', 'txt', 'xlsx']),
    async 'roster.preview'({ source, answers }) {
      const { previewTroops } = await import('./troop-preview');
      return previewTroops(source, answers, (picture) => desk.locatePicture(picture) !== null);
    },
  };
}
