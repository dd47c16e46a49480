import type { Photo, PHOTOS_REQUESTS } from '#shared/api/photos';
import type { Handlers } from '#shared/api/requests';
import { LONGEST_NAME } from '#shared/names';
import { ok, type Result } from '#shared/result';
import { recapOfNight } from '../campaign/journal/recap';
import { nightSubject, tvSubject, type PhotoSubject } from '../presenter/photos';
import type { Services } from '../services';
import { saveWithDialog } from '../windows/dialogs';
import type { Locate } from '../windows/pictures';
import type { TvControls } from './tv';

async function taken(subject: Result<PhotoSubject>, locate: Locate): Promise<Result<Photo>> {
  if (!subject.ok) return subject;
  const { photoOf } = await import('../windows/photo');
  const png = await photoOf(subject.value, locate);
  return ok({ name: subject.value.name.slice(0, LONGEST_NAME), png: png.toString('base64') });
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
