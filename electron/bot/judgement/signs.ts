// What the network is told of a position: some numbers for each unit, and some for each side, all of about 0 to 1.
// Any change here needs `npm run tune`.
import type { SimArmy } from '../model/sim-army';
import type { Standing } from './standing';
import { RING_PLACES } from './surroundings';
import { FAR_MOVES, firstOf, MOST_UNITS, sizeOf, type Engagements } from './engagements';

export const UNIT_SIGNS = 38;
export const SIDE_SIGNS = 25;

const FAR_CM = 50;
const MOST_STEPS = 4;

/** Both sides' signs, and then each unit's. The side that has just acted comes first. */
export interface Signs {
  values: Float32Array;
  ours: number;
  theirs: number;
}

export const placeOfUnit = (index: number): number => 2 * SIDE_SIGNS + index * UNIT_SIGNS;

function writeUnit(out: Float32Array, engagements: Engagements, standing: Standing, killsToGo: number): void {
  const { unit, index, now, soon, shooters, targets, movesToObjective } = standing;
  const { all, ready, unpinned, search } = engagements;
  const { destroyedAt } = search.numbers;
  let nearest = FAR_CM;
  let flankers = 0;
  let openings = 0;
  let prey = 0;
  let overlooked = 0;
  for (const enemy of engagements.enemiesOf(standing)) {
    const pair = engagements.pair(index, enemy.index);
    const glimpse = engagements.glimpses[pair] ?? 0;
    nearest = Math.min(nearest, engagements.gaps[pair] ?? 0);
    overlooked |= glimpse;
    if (!(shooters & enemy.bit)) flankers += sizeOf(engagements.glimpses[engagements.pair(enemy.index, index)] ?? 0);
    if (targets & enemy.bit || glimpse === 0) continue;
    openings += sizeOf(glimpse);
    if (enemy.likely > prey) prey = enemy.likely;
  }
  let shot = 0;
  let guns = 0;
  let wounded = 0;
  for (let left = targets; left !== 0; left &= left - 1) {
    const target = all[firstOf(left)];
    if (!target) continue;
    shot = Math.max(shot, engagements.shots[engagements.pair(index, target.index)] ?? 0);
    if (target.soon.guns > guns) guns = target.soon.guns;
    if (target.likely > wounded) wounded = target.likely;
  }
  const isInside = movesToObjective === 0;
  const isNear = !isInside && movesToObjective <= 1;
  let at = placeOfUnit(index);
  out[at++] = standing.mean / destroyedAt;
  out[at++] = standing.square / destroyedAt;
  out[at++] = standing.crippled;
  out[at++] = standing.destroyed;
  out[at++] = standing.firesCrippled ? 1 : 0;
  out[at++] = 3 * standing.tempo;
  out[at++] = unit.yellow ? 1 : 0;
  out[at++] = unit.red ? 1 : 0;
  out[at++] = unit.ready && targets !== 0 ? 1 : 0;
  out[at++] = isInside ? 1 : 0;
  out[at++] = isNear ? 1 : 0;
  out[at++] = isNear && unit.ready ? 1 : 0;
  out[at++] = movesToObjective / FAR_MOVES;
  out[at++] = standing.watch;
  out[at++] = Math.min(2, standing.firepower / 3);
  out[at++] = Math.min(2, (unit.profile.recovery - 7) / 4);
  out[at++] = Math.min(2, (unit.moveRange.allowance - 13) / 10);
  out[at++] = search.coverAt(unit.spot) / 3;
  out[at++] = sizeOf(shooters & ready) / 3;
  out[at++] = sizeOf(shooters & unpinned) / 3;
  out[at++] = shooters === 0 ? 0 : 1;
  out[at++] = (3 * now.damage) / destroyedAt;
  out[at++] = 2 * now.destroys;
  out[at++] = (3 * soon.damage) / destroyedAt;
  out[at++] = 2 * soon.destroys;
  out[at++] = soon.guns / 3;
  out[at++] = sizeOf(targets) / 3;
  out[at++] = Math.min(2, shot / 3);
  out[at++] = guns / 3;
  out[at++] = wounded / destroyedAt;
  out[at++] = sizeOf(standing.friendsSeen) / 4;
  out[at++] = 1 - nearest / FAR_CM;
  out[at++] = flankers / (2 * RING_PLACES);
  out[at++] = openings / (2 * RING_PLACES);
  out[at++] = prey / destroyedAt;
  out[at++] = 1 - sizeOf(overlooked) / RING_PLACES;
  out[at++] = killsToGo <= 1 ? 1 : 0;
  out[at] = killsToGo === 2 ? 1 : 0;
}

const health = new Float64Array(MOST_UNITS + MOST_STEPS);
/** The chance that at least so many are destroyed at the next recovery. */
const atLeast = new Float64Array(MOST_STEPS + 1);

/** The damage that is still to be done to destroy the easiest so many, in whole units. */
function workFor(kills: number): number {
  let work = 0;
  for (let index = 0; index < kills; index++) work += health[index] ?? 0;
  return work;
}

const stepsOf = (toGo: number): number => Math.max(0, Math.min(MOST_STEPS, toGo));

/** The kills that the army still needs, if it holds so many objectives. */
export const killsToGo = ({ needs }: SimArmy, enemy: SimArmy, held: number): number =>
  Math.min(needs.kills, needs.points - held) - enemy.lost;

function writeSide(out: Float32Array, start: number, engagements: Engagements, army: SimArmy): void {
  const { search } = engagements;
  const enemy = search.other(army);
  const own = army === search.acting ? engagements.ours : engagements.theirs;
  const foes = army === search.acting ? engagements.theirs : engagements.ours;
  const { destroyedAt } = search.numbers;
  let hit = 0;
  let kill = 0;
  let nextHit = 0;
  let nextKill = 0;
  let guards = 0;
  let count = 0;
  for (let steps = 0; steps <= MOST_STEPS; steps++) {
    atLeast[steps] = steps === 0 ? 1 : 0;
    health[foes.length + steps] = 1;
  }
  for (const { mean, destroyed, now, soon, movesToObjective } of foes) {
    const left = 1 - mean / destroyedAt;
    let place = count++;
    for (; place > 0 && (health[place - 1] ?? 0) > left; place--) health[place] = health[place - 1] ?? 0;
    health[place] = left;
    for (let steps = MOST_STEPS; steps > 0 && destroyed > 0; steps--) {
      atLeast[steps] = (1 - destroyed) * (atLeast[steps] ?? 0) + destroyed * (atLeast[steps - 1] ?? 0);
    }
    if (now.damage > hit) hit = now.damage;
    if (now.destroys > kill) kill = now.destroys;
    if (soon.damage > nextHit) nextHit = soon.damage;
    if (soon.destroys > nextKill) nextKill = soon.destroys;
    if (movesToObjective === 0) guards += 1 - destroyed;
  }
  let inside = 0;
  let runners = 0;
  for (const { unit, destroyed, movesToObjective } of own) {
    if (movesToObjective === 0) inside += 1 - destroyed;
    else if (movesToObjective <= 1 && unit.ready) runners += 1 - destroyed;
  }
  const outright = stepsOf(killsToGo(army, enemy, 0));
  const asHeld = stepsOf(killsToGo(army, enemy, army.held));
  const withAll = stepsOf(killsToGo(army, enemy, search.navGrid.terrainIndex.objectives.length));
  const mayHold = Math.min(1, inside + runners) * Math.max(0, 1 - guards);
  let at = start;
  out[at++] = outright === 1 ? 1 : 0;
  out[at++] = outright === 2 ? 1 : 0;
  out[at++] = outright > 3 ? 1 : 0;
  out[at++] = asHeld === 1 ? 1 : 0;
  out[at++] = withAll < outright ? 1 : 0;
  out[at++] = outright - asHeld;
  out[at++] = Math.min(2, inside);
  out[at++] = mayHold;
  out[at++] = 2 * (atLeast[asHeld] ?? 0);
  out[at++] = 2 * (atLeast[asHeld] ?? 0) ** 4;
  out[at++] = atLeast[withAll] ?? 0;
  out[at++] = 2 * mayHold * (atLeast[withAll] ?? 0);
  out[at++] = 2 * kill * (atLeast[Math.max(0, asHeld - 1)] ?? 0);
  out[at++] = 2 * nextKill * (atLeast[Math.max(0, asHeld - 1)] ?? 0);
  out[at++] = workFor(outright) - 1.5;
  out[at++] = workFor(asHeld) - 1.5;
  out[at++] = workFor(withAll) - 1;
  out[at++] = 1 / (1 + 3 * workFor(asHeld));
  out[at++] = 1 / (1 + 3 * workFor(withAll));
  out[at++] = (3 * hit) / destroyedAt;
  out[at++] = 2 * kill;
  out[at++] = (3 * nextHit) / destroyedAt;
  out[at++] = 2 * nextKill;
  out[at++] = (own.length - 5) / 3;
  out[at] = Math.min(1, search.turn / 100);
}

/** The engagements and each army's `held` must be up to date. */
export function writeSigns(out: Float32Array, engagements: Engagements): void {
  const { acting, waiting } = engagements.search;
  writeSide(out, 0, engagements, acting);
  writeSide(out, SIDE_SIGNS, engagements, waiting);
  for (const standing of engagements.ours) writeUnit(out, engagements, standing, killsToGo(waiting, acting, 0));
  for (const standing of engagements.theirs) writeUnit(out, engagements, standing, killsToGo(acting, waiting, 0));
}
