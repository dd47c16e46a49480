import type { Handlers } from '#shared/ipc';
import type { ARMIES_REQUESTS } from '#shared/requests/armies';
import type { Desk } from '../desk/desk';

export function armiesHandlers(desk: Desk): Pick<Handlers, keyof typeof ARMIES_REQUESTS> {
  void desk;
  return {};
}
