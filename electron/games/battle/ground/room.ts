// Where there is room for a base.
import type { Table, Unit } from '#shared/battle/model';
import { footprint, type Base } from '#shared/geometry/bases';
import { TOLERANCE, type Pose } from '#shared/geometry/points';
import { meetsImpassable, unitsUnder } from './collisions';
import { edgesUnder } from './edges';

const LEAST_STEP_CM = 0.2;
/** Further out, each ring that is searched is this much wider than the last. */
const GROWTH = 1 / 40;
/** A base that is slid up to something stops just touching it, and not as far in as the rules would overlook. */
export const TOUCHING = TOLERANCE / 100;
const HALVINGS = 20;

interface Bearing {
  angle: number;
  away: number;
}

/** The nearest place to `wanted`, at its heading, that is on the table and clear of impassable terrain and other bases. */
export function nearestRoom(table: Table, others: readonly Unit[], base: Base, wanted: Pose): Pose | null {
  const fits = (at: Pose, margin: number): boolean => {
    if (edgesUnder(table, base, at).length > 0) return false;
    const shape = footprint(base, at, margin);
    return unitsUnder(others, shape).length === 0 && !meetsImpassable(table, shape);
  };
  if (fits(wanted, TOLERANCE)) return wanted;

  const [x, y, degrees] = wanted;
  if (edgesUnder(table, base, [table.width / 2, table.height / 2, degrees]).length > 0) return null;
  const placeAt = ({ angle, away }: Bearing): Pose => [x + away * Math.sin(angle), y - away * Math.cos(angle), degrees];
  const isFree = (bearing: Bearing): boolean => fits(placeAt(bearing), TOUCHING);
  const drawnIn = ({ angle, away }: Bearing, step: number): Bearing => {
    let [taken, free] = [Math.max(0, away - 2 * step), away];
    for (let halving = 0; halving < HALVINGS; halving++) {
      const middle = (taken + free) / 2;
      if (isFree({ angle, away: middle })) free = middle;
      else taken = middle;
    }
    return { angle, away: free };
  };
  const nearest = (bearings: Bearing[], step: number): Bearing | undefined =>
    bearings
      .filter(isFree)
      .map((bearing) => drawnIn(bearing, step))
      .sort((a, b) => a.away - b.away)[0];

  const furthest = Math.hypot(Math.max(x, table.width - x), Math.max(y, table.height - y));
  for (let away = LEAST_STEP_CM, step = away; away <= furthest; away += step = Math.max(LEAST_STEP_CM, away * GROWTH)) {
    const places = 8 * Math.ceil((Math.PI * away) / step / 4);
    let turn = (2 * Math.PI) / places;
    let best = nearest(
      Array.from({ length: places }, (_, place) => ({ angle: place * turn, away })),
      step,
    );
    if (!best) continue;
    for (let halving = 0; halving < HALVINGS; halving++, turn /= 2) {
      const { angle, away: least }: Bearing = best;
      best =
        nearest(
          [angle - turn, angle + turn].map((beside) => ({ angle: beside, away: least - TOUCHING })),
          step,
        ) ?? best;
    }
    return placeAt(best);
  }
  return null;
}
