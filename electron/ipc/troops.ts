import type { Handlers } from '#shared/ipc';
import type { TroopsReplies } from '#shared/requests/troops';
import type { Desk } from '../desk/desk';

export function troopsHandlers(desk: Desk): Pick<Handlers, keyof TroopsReplies> {
  return {};
}
