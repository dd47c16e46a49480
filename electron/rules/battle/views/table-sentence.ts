import type { Table } from '#shared/battle/model';
import { count } from '#shared/words';

export const tableSentence = (before: Table, after: Table): string =>
  `The terrain was changed, from ${count(before.terrain.length, 'piece')} to ${after.terrain.length}.`;
