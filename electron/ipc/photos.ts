import type { Photo, PHOTOS_REQUESTS } from '#shared/api/photos';
import type { Handlers } from '#shared/api/requests';
import { recapOfNight } from '../campaign/journal/recap';
import { nightSubject, tvSubject, type Subject } from '../presenter/photos';
import type { Services } from '../services';
import { saveWithDialog } from '../windows/dialogs';
import type { Locate } from '../windows/pictures';
import type { TvControls } from './tv';

async function taken(subject: Subject, locate: Locate): Promise<Photo> {
  const { photoOf } = await import('../windows/photo');
  return { name: subject.name.slice(0, 200), png: (await photoOf(subject, locate)).toString('base64') };
}

export const photosHandlers = (
  { store, session, locatePicture }: Services,
  tv: TvControls,
): Handlers<typeof PHOTOS_REQUESTS> => ({
  'photo.of-tv': () => taken(tvSubject(tv.presenter.message, tv.projector.size), tv.locate),
  'photo.of-night': async ({ night }) =>
    taken(nightSubject(await recapOfNight(store, session.needCampaign(), night)), (picture) =>
      Promise.resolve(locatePicture(picture)),
    ),
  'photo.copy': async ({ png }) => (await import('../windows/photo')).copyPhoto(Buffer.from(png, 'base64')),
  'photo.save': ({ name, png }) =>
    saveWithDialog({ name, kind: 'Picture', extension: 'png' }, () => Buffer.from(png, 'base64')),
});
