import type { Handlers } from '#shared/ipc';
import type { ComputerReplies } from '#shared/requests/computer';
import type { Desk } from '../desk/desk';

export function computerHandlers(desk: Desk): Pick<Handlers, keyof ComputerReplies> {
  return {};
}
