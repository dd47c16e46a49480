import type { Handlers } from '#shared/ipc';
import type { MapsReplies } from '#shared/requests/maps';
import type { Desk } from '../desk/desk';
import { addLibraryPicture } from '../saves/library/pictures';

export function mapsHandlers(desk: Desk): Pick<Handlers, keyof MapsReplies> {
  return {
    'picture.keep': ({ webp }) => addLibraryPicture(desk.store, Buffer.from(webp, 'base64')),
  };
}
