import { distance } from '#shared/geometry/points';
import type { OverlayMark } from '#shared/overlay';
import { cm } from '#shared/words';
import type { Mark } from '../../board/marks';
import { sightMarks } from '../../board/sight-marks';

/** What the board draws of the things that the referee shares. */
export const boardMarks = (overlay: readonly OverlayMark[]): Mark[] =>
  overlay.flatMap((mark): Mark[] => {
    switch (mark.kind) {
      case 'ruler':
        return [{ kind: 'path', legs: [[mark.from, mark.to]], labels: [cm(distance(mark.from, mark.to))] }];
      case 'reach':
        return [{ kind: 'area', region: mark.region }];
      case 'sight':
        return mark.lines.flatMap((line) =>
          mark.lines.length > 1 ? sightMarks(line, 'thin') : sightMarks(line, 'normal', 'Clear'),
        );
      default:
        return [];
    }
  });
