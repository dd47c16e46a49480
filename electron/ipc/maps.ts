import type { MAPS_REQUESTS } from '#shared/api/maps';
import type { Handlers } from '#shared/api/requests';
import { readMapFile } from '../library/map-file';
import { addLibraryPicture } from '../library/pictures';
import type { Services } from '../services';

export const mapsHandlers = ({ store }: Services): Handlers<typeof MAPS_REQUESTS> => ({
  'picture.keep': ({ webp }) => addLibraryPicture(store, Buffer.from(webp, 'base64')),
  'map.read': ({ path }) => readMapFile(path),
});
