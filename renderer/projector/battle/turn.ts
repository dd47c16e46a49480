import { playersNamed } from '#shared/battle/factions';
import { whichAction } from '#shared/battle/house-rules';
import type { Side } from '#shared/battle/terms';
import type { ActionShown, BattlePublicView, CardShown } from '#shared/battle/views';
import { factions } from '../../ui/factions.svelte';
import { goesLow } from './reason-edge';

/** Null before the first turn and after the last. */
export const sideToAct = ({ side, phase, result }: BattlePublicView): Side | null =>
  result || phase === 'set-up' || phase === 'dice-off' ? null : side;

export function involvedIn(action: ActionShown | null): string[] {
  if (!action) return [];
  return action.kind === 'move' ? [action.figure] : [action.primary, ...action.support, action.target];
}

/** Until the next is drawn the card would be last turn's, and after the battle it is no news. */
export const cardOnShow = ({ prompt, card, result }: BattlePublicView): CardShown | null =>
  prompt?.kind === 'card' || (result && card?.quiet) ? null : card;

/** Whom to address. */
export const playerOf = ({ sides }: BattlePublicView, side: Side): string =>
  playersNamed(sides[side].player) || factions[side].tag;

/** Whether words that lie over the table go at its foot. */
export function captionIsLow({ scene, action }: BattlePublicView): boolean {
  const standing = scene.figures.filter(({ status }) => status === 'on-table');
  return goesLow(standing, involvedIn(action), scene.table.height);
}

/** "Action 2 of 3", in the action phase of a turn that has several. */
export const actionNow = ({ phase, scene, acted }: BattlePublicView): string | null =>
  phase === 'action' ? whichAction(scene.house, acted) : null;
