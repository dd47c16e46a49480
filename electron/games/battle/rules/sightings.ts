// Who sees whom in a double-blind battle. It is judged between steps, from the end of set-up.
import type { EventOf } from '#shared/battle/events';
import type { Battle, Condition, Sighting, Unit, Watcher } from '#shared/battle/model';
import { isUndisclosed } from '#shared/battle/secrets';
import { forEachSide, UNHURT, unitName } from '#shared/battle/terms';
import { footprint, outerRadius, shapesMeet } from '#shared/geometry/bases';
import { distance, TOLERANCE } from '#shared/geometry/points';
import { sightAmong } from '../ground/sight';
import { WATCHERS } from './fog';
import { emit, type Steps } from './steps';
import { findUnit, isInReserve, isOnTable, onTable } from './units';

const basesTouch = ({ at, profile: { base } }: Unit, other: Unit): boolean =>
  distance(at, other.at) <= outerRadius(base) + outerRadius(other.profile.base) + 2 * TOLERANCE &&
  shapesMeet(footprint(base, at, -TOLERANCE), footprint(other.profile.base, other.at));

/** A hidden unit sees, but is not seen, and what it alone sees is not public. */
function inSightOf(battle: Battle): Record<Watcher, Set<Unit>> {
  const seen = { ...forEachSide(() => new Set<Unit>()), public: new Set<Unit>() };
  const [sees, blues] = [sightAmong(battle.table), onTable(battle, 'blue')];
  for (const red of onTable(battle, 'red')) {
    for (const blue of blues) {
      if ((seen.public.has(red) && seen.public.has(blue)) || !(sees(red, blue) || basesTouch(red, blue))) continue;
      if (!blue.hidden) seen.red.add(blue);
      if (!red.hidden) seen.blue.add(red);
      if (!red.hidden && !blue.hidden) seen.public.add(red).add(blue);
    }
  }
  return seen;
}

const conditionOf = ({ at, temporary, permanent, yellow, red, status }: Condition): Condition => ({
  ...{ at, temporary, permanent },
  ...{ yellow, red, status },
});

const UNKNOWN: Omit<Condition, 'status'> = { at: [0, 0, 0], ...UNHURT };

/** What is known of a unit that is out of sight. `earlier` is the unit before the step. */
function memoryOf(unit: Unit, earlier: Unit, was: Sighting | undefined): Condition | undefined {
  const { status } = unit;
  if (was?.inSight)
    return { ...conditionOf(status === 'destroyed' ? unit : earlier), ...(!isOnTable(unit) && { status }) };
  if (was?.last?.status === status) return was.last;
  if (isInReserve(unit)) return conditionOf(unit);
  // Everyone hears of a destruction or an exit, but not of where it happened.
  if (!isOnTable(unit)) return { ...(was?.last ?? UNKNOWN), status };
  return was?.last?.status === 'reserve' ? was.last : undefined;
}

type Change = EventOf<'sighted'>['changes'][number];

function changesFor(watcher: Watcher, before: Battle, after: Battle, seen: ReadonlySet<Unit>): Change[] {
  const watched = after.units.filter(({ side }) => side !== watcher);
  const news = watched.flatMap((unit): { unit: Unit; now?: Omit<Sighting, 'number'> }[] => {
    const was = unit.sightings?.[watcher];
    if (isUndisclosed(unit)) return was ? [{ unit }] : [];
    if (seen.has(unit)) return was?.inSight ? [] : [{ unit, now: { inSight: true } }];
    const last = memoryOf(unit, findUnit(before, unit.id) ?? unit, was);
    return last === was?.last && !was?.inSight
      ? []
      : [{ unit, now: { inSight: false, ...(last && { last }), ...(was?.inSight && { lostOn: before.turn }) } }];
  });
  // They are numbered from west to east, since their true order would tell of the units between them.
  const placeOf = ({ unit, now }: (typeof news)[number]) => now?.last?.at ?? unit.at;
  news.sort(
    (a, b) =>
      placeOf(a)[0] - placeOf(b)[0] ||
      placeOf(a)[1] - placeOf(b)[1] ||
      unitName(a.unit).localeCompare(unitName(b.unit), 'en'),
  );
  const highest = forEachSide((side) =>
    Math.max(0, ...watched.map((unit) => (unit.side === side ? (unit.sightings?.[watcher]?.number ?? 0) : 0))),
  );
  return news.map(({ unit, now }) => ({
    unit: unit.id,
    ...(now && { sighting: { number: unit.sightings?.[watcher]?.number ?? ++highest[unit.side], ...now } }),
  }));
}

/** What each watcher has found and lost between two positions. */
export function sightingsBetween(before: Battle, after: Battle): EventOf<'sighted'>[] {
  const seen = inSightOf(after);
  return WATCHERS.flatMap((watcher) => {
    const changes = changesFor(watcher, before, after, seen[watcher]);
    return changes.length > 0 ? [{ is: 'sighted', watcher, changes } as const] : [];
  });
}

const standsAsBefore = (unit: Unit, was: Unit | undefined): boolean =>
  unit.at === was?.at && unit.status === was.status && unit.hidden === was.hidden;

/** Follows every step of a double-blind battle. */
export function* lookAround(before: Battle, after: Battle): Steps<Battle> {
  const isUnchanged =
    before.phase !== 'set-up' &&
    before.table === after.table &&
    before.units.length === after.units.length &&
    after.units.every((unit, index) => standsAsBefore(unit, before.units[index]));
  let battle = after;
  if (after.phase === 'set-up' || isUnchanged) return battle;
  for (const event of sightingsBetween(before, after)) battle = yield* emit(event);
  return battle;
}
