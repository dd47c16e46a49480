import type { Handlers } from '#shared/ipc';
import type { LabReplies } from '#shared/requests/lab';
import type { Desk } from '../desk/desk';

export function labHandlers(desk: Desk): Pick<Handlers, keyof LabReplies> {
  return {};
}
