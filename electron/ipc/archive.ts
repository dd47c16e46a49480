import type { Handlers } from '#shared/ipc';
import type { ARCHIVE_REQUESTS } from '#shared/requests/archive';
import type { Desk } from '../desk/desk';

export function archiveHandlers(desk: Desk): Pick<Handlers, keyof typeof ARCHIVE_REQUESTS> {
  void desk;
  return {};
}
