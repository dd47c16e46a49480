import type { JOURNAL_REQUESTS } from '#shared/api/journal';
import type { Handlers } from '#shared/api/requests';
import { AS_PUBLIC } from '#shared/game/viewer';
import { amendGame, travelAtHome } from '../campaign/amendments';
import { recapOfNight, thumbnailOf } from '../campaign/journal/recap';
import { reportOf } from '../campaign/journal/report';
import { writeGameNote, writeNextTime, writeNote } from '../campaign/notes';
import type { Services } from '../services';
import { bringToTable, lookBack, startFork } from '../session/replay';
import { saveWithDialog } from '../windows/dialogs';

export const journalHandlers = ({ store, session, home, director }: Services): Handlers<typeof JOURNAL_REQUESTS> => ({
  'journal.edit': ({ id, changes }) => home.edited(amendGame(session, id, changes)),
  'journal.note': (request) => writeNote(session, request),
  'journal.game-note': (request) => writeGameNote(session, request),
  'journal.next-time': (request) => writeNextTime(session, request),
  'home.undo': () => home.edited(travelAtHome(session, 'undo')),
  'home.redo': () => home.edited(travelAtHome(session, 'redo')),
  'journal.thumbnail': ({ id }) => session.readGame(id).then(thumbnailOf, () => null),
  'journal.recap': async ({ shown }) =>
    director.showRecap(shown ? await recapOfNight(store, session.needCampaign()) : null),
  'journal.reveal': () => bringToTable(session),
  'replay.look': (request) => lookBack(session, request),
  'replay.open': ({ id }) => session.openToLook(id),
  'replay.end': () => session.activate(),
  'replay.fork': (request) => startFork(session, request),
  'report.gather': async ({ id, secrets }) =>
    reportOf(store.root, session.needCampaign(), await session.readGame(id), secrets ? session.viewer : AS_PUBLIC),
  'report.save': ({ name, html }) => saveWithDialog({ name, kind: 'Web page', extension: 'html' }, () => html),
});
