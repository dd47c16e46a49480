import { isSized } from '#shared/battle/effect-table';
import { describeEffect } from '#shared/battle/effects';
import type { Factions } from '#shared/battle/factions';
import type { Effect, Whom } from '#shared/battle/model';
import { UNIT_TYPES } from '#shared/battle/terms';
import { capitalise } from '#shared/words';

export const whomOf = (effect: Effect): Whom =>
  effect.kind === 'note' ? { who: 'enemy', types: [...UNIT_TYPES] } : effect.whom;

/** The effect as one of another kind, with as much of it kept as may be. */
export function asKind(effect: Effect, kind: Effect['kind'], factions: Factions): Effect {
  if (kind === 'note') return { kind, text: capitalise(describeEffect(effect, factions)) };
  const whom = whomOf(effect);
  return isSized(kind) ? { kind, amount: 'amount' in effect ? effect.amount : 1, whom } : { kind, whom };
}
