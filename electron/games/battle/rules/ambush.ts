import type { Battle, Unit } from '#shared/battle/model';
import { sweep } from '#shared/geometry/bases';
import { between, consecutive, distance, type Pose } from '#shared/geometry/points';
import { unitsUnder } from '../ground/collisions';
import { isHidden } from './hidden';
import { isOnTable } from './units';

/** A move cut short by hidden enemies. */
export interface Ambush {
  path: Pose[];
  by: Unit[];
}

const PRECISION_CM = 0.002;
const BACK_OFF_CM = 0.1;

const along = (from: Pose, to: Pose, share: number): Pose => (share > 0 ? [...between(from, to, share), to[2]] : from);

/** The poses up to a share of the last leg, drawn back to the last place where the unit may stop. */
function drawnBack(poses: readonly Pose[], share: number, mayStop: (at: Pose) => boolean): Pose[] {
  const [from, to] = poses.slice(-2);
  if (!from || !to) return [...poses];
  const step = BACK_OFF_CM / distance(from, to);
  for (let left = share; left > 0; left -= step) {
    if (mayStop(along(from, to, left))) return [...poses.slice(1, -1), along(from, to, left)];
  }
  return drawnBack(poses.slice(0, -1), 1, mayStop);
}

/** Nobody is refused a move for what they could not know: it goes as far as the first hidden enemy in its way. */
export function ambushOn(
  battle: Battle,
  unit: Unit,
  path: readonly Pose[],
  mayStop: (at: Pose) => boolean,
): Ambush | null {
  const lurking = battle.units.filter((other) => isHidden(other) && other.side !== unit.side && isOnTable(other));
  const poses = [unit.at, ...path];
  for (const [leg, [from, to]] of consecutive(poses).entries()) {
    const met = (share: number): Unit[] => unitsUnder(lurking, sweep(unit.profile.base, from, along(from, to, share)));
    if (met(1).length === 0) continue;
    let [clear, blocked] = [0, 1];
    while ((blocked - clear) * distance(from, to) > PRECISION_CM) {
      const middle = (clear + blocked) / 2;
      if (met(middle).length === 0) clear = middle;
      else blocked = middle;
    }
    return { path: drawnBack(poses.slice(0, leg + 2), clear, mayStop), by: met(blocked) };
  }
  return null;
}
