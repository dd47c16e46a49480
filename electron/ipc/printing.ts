import type { Handlers } from '#shared/ipc';
import type { PrintingReplies } from '#shared/requests/printing';
import type { Desk } from '../desk/desk';

export function printingHandlers(desk: Desk): Pick<Handlers, keyof PrintingReplies> {
  return {};
}
