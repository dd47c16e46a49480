import type { BattleEvent } from '#shared/battle/events';
import type { Battle } from '#shared/battle/model';
import { emitter } from '../../../engine/asking';
import type { Resolution } from '../../../engine/rule-set';

export type Steps<T = void> = Resolution<BattleEvent, T>;

export const emit = emitter<Battle, BattleEvent>();
