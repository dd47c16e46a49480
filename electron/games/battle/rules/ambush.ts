import type { Battle, Unit } from '#shared/battle/model';
import { enemyOf } from '#shared/battle/terms';
import { sweep } from '#shared/geometry/bases';
import { between, consecutive, distance, TOLERANCE, type Pose } from '#shared/geometry/points';
import { unitsUnder } from '../ground/collisions';
import { TOUCHING } from '../ground/room';
import { isUnseen } from './fog';
import { onTable } from './units';

/** A move cut short by unseen enemies. */
export interface Ambush {
  path: Pose[];
  by: Unit[];
}

const HALVINGS = 30;
const BACK_OFF_CM = 0.1;

const along = (from: Pose, to: Pose, share: number): Pose => (share > 0 ? [...between(from, to, share), to[2]] : from);

/** The shares on either side of the point at which something stops holding. */
function limitOf(holds: (share: number) => boolean, least: number, most: number): [number, number] {
  let [good, bad] = [least, most];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (good + bad) / 2;
    if (holds(middle)) good = middle;
    else bad = middle;
  }
  return [good, bad];
}

/** The poses up to a share of the last leg, drawn back to the last place where the unit may stop. */
function drawnBack(poses: readonly Pose[], share: number, mayStop: (at: Pose) => boolean): Pose[] {
  const [from, to] = poses.slice(-2);
  if (!from || !to) return [...poses];
  const length = distance(from, to);
  const isFree = (part: number): boolean => mayStop(along(from, to, part));
  for (let left = share, taken = share; left > 0; taken = left, left -= BACK_OFF_CM / length) {
    if (!isFree(left)) continue;
    const last = left === share ? left : Math.max(left, limitOf(isFree, left, taken)[0] - TOLERANCE / 2 / length);
    return [...poses.slice(1, -1), along(from, to, last)];
  }
  return drawnBack(poses.slice(0, -1), 1, mayStop);
}

/** Nobody is refused a move for what they could not know: it goes as far as the first unseen enemy in its way. */
export function ambushOn(
  battle: Battle,
  unit: Unit,
  path: readonly Pose[],
  mayStop: (at: Pose) => boolean,
): Ambush | null {
  const lurking = onTable(battle, enemyOf(unit.side)).filter((enemy) => isUnseen(battle, enemy));
  const { base } = unit.profile;
  const poses = [unit.at, ...path];
  for (const [leg, [from, to]] of consecutive(poses).entries()) {
    const inTheWay = unitsUnder(lurking, sweep(base, from, to));
    if (inTheWay.length === 0) continue;
    const met = (share: number): Unit[] => unitsUnder(inTheWay, sweep(base, from, along(from, to, share), TOUCHING));
    const [clear, blocked] = limitOf((share) => met(share).length === 0, 0, 1);
    return { path: drawnBack(poses.slice(0, leg + 2), clear, mayStop), by: met(blocked) };
  }
  return null;
}
