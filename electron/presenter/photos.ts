// What goes into a picture for the players. It is a message for the TV's page, so it holds no more than the TV may.
import type { RecapView } from '#shared/campaign/journal';
import type { TvMessage } from '#shared/projector';
import { fail, ok, type Result } from '#shared/result';
import type { Extent } from '#shared/tv/true-scale';

export interface PhotoSubject {
  name: string;
  message: TvMessage;
  size: Extent;
}

const [LONG, SHORT] = [1920, 1080];
/** A night with more games than this is set as a column, which grows by a row for each beyond the fourth. */
const MOST_ABREAST = 3;
const ROW = 380;

/** At rest, and with none of the settings that suit one screen. */
const STILL = { margin: 0, reducedMotion: true, trueScale: null };

/** `window` is the TV's, if it is open. */
export function tvSubject(message: TvMessage, window: Extent | null): Result<PhotoSubject> {
  const { view, look, privateTo } = message;
  if (view.kind === 'black') return fail('The TV is black, so there is nothing to picture. End the blackout first.');
  if (privateTo !== undefined)
    return fail('The TV is showing what only one side may see. Take the picture when both may look.');
  const isUpright = window !== null && window.height > window.width;
  return ok({
    name: ('title' in view && view.title) || 'The TV',
    message: { ...message, look: { ...look, ...STILL } },
    size: isUpright ? { width: SHORT, height: LONG } : { width: LONG, height: SHORT },
  });
}

export function nightSubject(view: RecapView): Result<PhotoSubject> {
  const { length } = view.games;
  if (length === 0) return fail('No game that the players have seen was played that night.');
  return ok({
    name: `${view.title.slice(0, 180)} ${view.night ?? ''}`,
    message: { view, focus: null, overlay: [], look: { ...STILL, textSize: 'medium', pixelsPerCm: 1 }, cuts: 0 },
    size:
      length > MOST_ABREAST
        ? { width: SHORT, height: LONG + ROW * (length - MOST_ABREAST - 1) }
        : { width: LONG, height: SHORT },
  });
}
