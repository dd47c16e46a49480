import type { TROOPS_REQUESTS } from '#shared/api/troops';
import type { Handlers } from '#shared/api/requests';
import { createRoster, exportRoster, listRosters, saveRoster } from '../library/roster-library';
import { rosterShelf } from '../library/shelf';
import type { Services } from '../services';
import { askWhatToOpen } from '../windows/dialogs';

export const troopsHandlers = ({ store, locatePicture }: Services): Handlers<typeof TROOPS_REQUESTS> => ({
  'roster.list': () => listRosters(store),
  'roster.create': ({ roster }) => createRoster(store, roster),
  'roster.save': (request) => saveRoster(store, request),
  'roster.travel': ({ id, direction }) => rosterShelf(store).travel(id, direction),
  'roster.discard': ({ id, discarded }) => rosterShelf(store).setDiscarded(id, discarded),
  'roster.export': ({ roster }) => exportRoster(roster),
  'roster.choose-file': () =>
    askWhatToOpen('Import troops', 'Tables', ['csv', 'tsv', 'txt', 'md', 'xlsx', 'xlsm', 'ods', 'xls']),
  'roster.preview': async ({ source, answers }) =>
    (await import('../library/troop-preview')).previewTroops(source, answers, (name) => locatePicture(name) !== null),
});
