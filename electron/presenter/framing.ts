import { clamp } from '#shared/clamp';
import type { Box } from '#shared/geometry/points';
import type { Framing } from '#shared/projector';

/** Room for a base, its badges and the burst of a hit. */
const SURROUND_CM = 10;
/** Any closer, and the players lose their bearings. */
const CLOSEST_CM = 40;

function span(places: number[], length: number): [number, number] {
  const [low, high] = [Math.min(...places), Math.max(...places)];
  const size = clamp(high - low + 2 * SURROUND_CM, CLOSEST_CM, length);
  const start = clamp((low + high - size) / 2, 0, length - size);
  return [start, start + size];
}

/** The part of the board where the latest thing happened. */
export function actionIn({ board, spots }: Framing): Box | null {
  if (spots.length === 0) return null;
  const [left, right] = span(
    spots.map(([x]) => x),
    board.width,
  );
  const [top, bottom] = span(
    spots.map(([, y]) => y),
    board.height,
  );
  return { left, top, right, bottom };
}
