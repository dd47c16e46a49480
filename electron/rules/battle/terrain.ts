import type { CommandOf } from '#shared/battle/commands';
import type { Battle } from '#shared/battle/model';
import { emit, type Steps } from './steps';
import type { Refusal } from '#shared/game/refusal';

export const checkSetTable = (): Refusal[] => [];

export const setTable = (_: Battle, { table }: CommandOf<'set-table'>): Steps<Battle> =>
  emit({ is: 'table-set', table });
