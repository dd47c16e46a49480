import type { Scene } from '#shared/battle/views';
import type { Followed, OverlayMark } from '#shared/overlay';
import type { Mark } from '../../board/marks';
import { ghostMarks, heldMarks, refusalMarks, rulerMark } from '../../board/order-marks';
import { sightMarks } from '../../board/sight-marks';

function handMarks(scene: Scene, hand: Followed): Mark[] {
  const refused = refusalMarks(scene, hand.refusals);
  const figure = 'figure' in hand && scene.figures.find(({ id }) => id === hand.figure);
  if (!figure || figure.status !== 'on-table') return refused;
  const { move, reach, targets } = hand;
  return move ? ghostMarks(figure, move, reach) : [...heldMarks(scene, figure, reach, targets), ...refused];
}

/** What the board draws of what the referee shares or is trying out. */
export const boardMarks = (scene: Scene, overlay: readonly OverlayMark[]): Mark[] =>
  overlay.flatMap((mark): Mark[] => {
    switch (mark.kind) {
      case 'ruler':
        return [rulerMark(mark.from, mark.to)];
      case 'sight':
        return mark.lines.flatMap((line) =>
          mark.lines.length > 1 ? sightMarks(line, 'thin') : sightMarks(line, 'normal', 'Clear'),
        );
      case 'hand':
        return handMarks(scene, mark);
      default:
        return [];
    }
  });
