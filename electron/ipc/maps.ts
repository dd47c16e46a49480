import type { Handlers } from '#shared/ipc';
import type { MapsReplies } from '#shared/requests/maps';
import type { Desk } from '../desk/desk';

export function mapsHandlers(desk: Desk): Pick<Handlers, keyof MapsReplies> {
  return {};
}
