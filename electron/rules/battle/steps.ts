import type { BattleEvent } from '#shared/battle/events';
import type { Battle } from '#shared/battle/model';
import type { Resolution } from '../../engine/rule-set';

export type Steps<T = void> = Resolution<BattleEvent, T>;

/** Records an event and gives back the battle after it, which is the one to read from then on. */
export function* emit(event: BattleEvent): Steps<Battle> {
  return (yield { event }) as Battle;
}
