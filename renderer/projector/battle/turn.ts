import { playersNamed } from '#shared/battle/factions';
import { whichAction } from '#shared/battle/house-rules';
import type { Side } from '#shared/battle/terms';
import type { ActionShown, BattlePublicView, CardShown } from '#shared/battle/views';
import { extent, footprint } from '#shared/geometry/bases';
import { factions } from '../../ui/factions.svelte';
import { isStanding } from './groups';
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

/** A base that comes within this share of the table's height of its top sends a letter of the grid to the foot. */
const LETTERS = 0.058;

export const hasLettersAtFoot = ({ scene: { figures, table } }: BattlePublicView): boolean =>
  figures.some(
    (figure) => isStanding(figure) && extent(footprint(figure.base, figure.at)).top < LETTERS * table.height,
  );

/** Whether words that lie over the table go at its foot. */
export function captionIsLow(view: BattlePublicView): boolean {
  const { scene, action } = view;
  return goesLow(scene.figures.filter(isStanding), involvedIn(action), scene.table.height, !hasLettersAtFoot(view));
}

/** "Action 2 of 3", in the action phase of a turn that has several. */
export const actionNow = ({ phase, scene, acted }: BattlePublicView): string | null =>
  phase === 'action' ? whichAction(scene.house, acted) : null;
