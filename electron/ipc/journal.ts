import type { Handlers } from '#shared/ipc';
import type { JOURNAL_REQUESTS } from '#shared/requests/journal';
import type { Desk } from '../desk/desk';

export function journalHandlers(desk: Desk): Pick<Handlers, keyof typeof JOURNAL_REQUESTS> {
  void desk;
  return {};
}
