import type { Side } from '#shared/battle/terms';
import type { ActionShown, BattlePublicView } from '#shared/battle/views';

/** Null before the first turn and after the last. */
export const sideToAct = ({ side, phase, result }: BattlePublicView): Side | null =>
  result || phase === 'set-up' || phase === 'dice-off' ? null : side;

export function involvedIn(action: ActionShown | null): string[] {
  if (!action) return [];
  return action.kind === 'move' ? [action.figure] : [action.primary, ...action.support, action.target];
}
