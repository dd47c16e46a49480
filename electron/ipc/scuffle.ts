import type { SCUFFLE_REQUESTS } from '#shared/api/scuffle';
import type { Handlers } from '#shared/api/requests';
import { changeParty, openChecks, startExample, startScuffle } from '../games/scuffle/in-session';
import { prepareScuffle, shelfOf, travelInPreparing } from '../games/scuffle/preparing-in-session';
import { replaceOpponent } from '../library/opponents';
import { sharePictures } from '../library/pictures';
import type { Services } from '../services';
import { addPicture } from '../storage/pictures';

export function scuffleHandlers({ session, store }: Services): Handlers<typeof SCUFFLE_REQUESTS> {
  const shelf = () => shelfOf(session, store);
  return {
    'party.change': ({ change }) => changeParty(session, change),
    'picture.add': ({ webp }) => addPicture(store, session.needCampaign().saved.id, Buffer.from(webp, 'base64')),
    'scuffle.shelf': shelf,
    'scuffle.keep-opponent': async ({ sheet }) => {
      await sharePictures(store, sheet);
      await replaceOpponent(store, sheet.name, sheet);
      return shelf();
    },
    'scuffle.forget-opponent': ({ name }) => replaceOpponent(store, name).then(shelf),
    'scuffle.prepare': (request) => {
      prepareScuffle(session, store, request);
      return shelf();
    },
    'scuffle.travel': ({ direction }) => travelInPreparing(session, store, direction),
    'scuffle.create': (request) => startScuffle(session, request),
    'scuffle.example': (request) => startExample(session, request),
    'scuffle.checks': () => openChecks(session),
  };
}
