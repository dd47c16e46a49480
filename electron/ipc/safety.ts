import type { Handlers } from '#shared/ipc';
import type { SAFETY_REQUESTS } from '#shared/requests/safety';
import type { Desk } from '../desk/desk';

export function safetyHandlers(desk: Desk): Pick<Handlers, keyof typeof SAFETY_REQUESTS> {
  void desk;
  return {};
}
