// What each side knows in a double-blind battle. `sightings.ts` keeps it up to date.
import type { Battle, Remembered, Unit, Watcher } from '#shared/battle/model';
import { enemyOf, SIDES } from '#shared/battle/terms';
import { isOnTable } from './units';

export const WATCHERS: readonly Watcher[] = [...SIDES, 'public'];

/** Whether it is the whole truth of a double-blind battle. False for a watcher's view of one. */
export const isFogged = ({ options, tape, belief }: Battle): boolean =>
  options.doubleBlind === true && !tape && !belief;

/** Whether its enemy does not see it now. */
export const isUnseen = (battle: Battle, unit: Unit): boolean =>
  unit.hidden === true || (isFogged(battle) && !unit.sightings?.[enemyOf(unit.side)]?.inSight);

/** Those who do not see it now, in a double-blind battle. */
export const blindTo = (battle: Battle, { side, sightings }: Unit): Watcher[] =>
  isFogged(battle) ? WATCHERS.filter((watcher) => watcher !== side && !sightings?.[watcher]?.inSight) : [];

/** In a double-blind battle, the side whose turn it is can choose only among its own units and those that it sees. */
export const isBeyondChoice = (battle: Battle, unit: Unit): boolean =>
  isFogged(battle) && unit.side !== battle.side && isUnseen(battle, unit);

/** The number by which the side whose turn it is knows a unit that it may choose. */
export const numberToChooser = (battle: Battle, unit: Unit): number =>
  (isFogged(battle) ? unit.sightings?.[battle.side]?.number : undefined) ?? unit.number;

/** In the order in which the side whose turn it is knows them, so that it and the referee are offered the same list. */
export function inChoosersOrder(battle: Battle, units: Unit[]): Unit[] {
  if (!isFogged(battle)) return units;
  const placeOf = (unit: Unit): number => (unit.side === battle.side ? 0 : numberToChooser(battle, unit));
  return units.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** Null if the watcher knows nothing of it. No side is told which of its own units the enemy sees. */
function unitKnownTo(watcher: Watcher, { sightings, ...unit }: Unit): Unit | null {
  if (unit.side === watcher) return unit;
  const sighting = sightings?.[watcher];
  if (!sighting || unit.hidden) return null;
  const { number, inSight, last } = sighting;
  if (inSight) return { ...unit, number };
  const { id, side, profile, veteran, late } = unit;
  return last ? { id, side, number, profile, ...(veteran && { veteran }), ...(late && { late }), ...last } : null;
}

/** The units that a watcher knows to be where they are, and those that it only remembers. */
export function beliefOf(watcher: Watcher, units: readonly Unit[]): { units: Unit[]; remembered: Remembered[] } {
  const [own, others, remembered]: [Unit[], Unit[], Remembered[]] = [[], [], []];
  for (const unit of units) {
    const known = unitKnownTo(watcher, unit);
    if (!known) continue;
    const { inSight, lostOn = 0 } = unit.sightings?.[watcher] ?? {};
    if (unit.side === watcher) own.push(known);
    else if (inSight || !isOnTable(known)) others.push(known);
    else remembered.push({ ...known, lostOn });
  }
  // Their true order would tell of the units between them.
  const inOrder = (a: Unit, b: Unit): number => SIDES.indexOf(a.side) - SIDES.indexOf(b.side) || a.number - b.number;
  const known = [...own, ...others.sort(inOrder)];
  const ids = new Set(known.map(({ id }) => id));
  return {
    units: known.map(({ attackedBy, ...unit }) => (attackedBy && ids.has(attackedBy) ? { ...unit, attackedBy } : unit)),
    remembered: remembered.sort(inOrder),
  };
}
