// A scenario keeps its own copy of a roster's troops, and its ready units name them.
import { isSame } from '../same';
import { list } from '../words';
import { does, factionOf } from './factions';
import type { Profile, Rename, Roster, Scenario, SideRoster } from './model';
import { forEachSide, SIDES, type Side } from './terms';

type Rostered = Pick<Scenario, 'roster' | 'sideRosters'>;

/** The troops that a side picks from. */
export const rosterOf = ({ roster, sideRosters }: Rostered, side: Side): Profile[] =>
  sideRosters?.[side]?.profiles ?? roster;

export const troopNamed = (scenario: Rostered, side: Side, name: string): Profile | undefined =>
  rosterOf(scenario, side).find((profile) => profile.name === name);

/** Every troop that either side picks from. */
export const troopsInPlay = (scenario: Rostered): Profile[] => [
  ...new Set(SIDES.flatMap((side) => rosterOf(scenario, side))),
];

/** The troops that the side's ready units name and the roster lacks. */
export function missingTroops(scenario: Scenario, side: Side): string[] {
  const named = new Set(scenario.readyForces[side].map(({ profile }) => profile));
  return [...named].filter((troop) => !troopNamed(scenario, side, troop));
}

/** Why the side's ready force cannot take the field whole, or null if it can. */
export function readyForceFault(scenario: Scenario, side: Side): string | null {
  if (scenario.readyForces[side].length === 0)
    return `${does(factionOf(scenario, side), 'has')} no ready units in this scenario.`;
  const missing = missingTroops(scenario, side);
  if (missing.length === 0) return null;
  return `${factionOf(scenario, side).whose} ready force needs ${list(missing)}, which this scenario’s roster lacks.`;
}

/** The troops that an edit renamed: the only row whose name changed, or else rows that changed in nothing but the name. */
export function renamesBetween(before: readonly Profile[], after: readonly Profile[]): Rename[] {
  if (before.length !== after.length) return [];
  const rows = before.flatMap((old, row) => {
    const now = after[row];
    return now && now.name !== old.name ? [{ old, now }] : [];
  });
  const namesIn = (profiles: readonly Profile[]) => new Set(profiles.map(({ name }) => name));
  const [oldNames, newNames] = [namesIn(before), namesIn(after)];
  return rows
    .filter(({ old, now }) => !newNames.has(old.name) && !oldNames.has(now.name))
    .filter(({ old, now }) => rows.length === 1 || isSame({ ...old, name: now.name }, now))
    .map(({ old, now }) => ({ from: old.name, to: now.name }));
}

/** The renames that lead from one list to the other. Those that only the first has were undone since. */
function renamesSince(then: readonly Rename[], now: readonly Rename[]): Rename[] {
  let shared = 0;
  while (shared < then.length && isSame(then[shared], now[shared])) shared++;
  const undone = then.slice(shared).map(({ from, to }) => ({ from: to, to: from }));
  return [...undone.reverse(), ...now.slice(shared)];
}

/** No ready unit of these sides is lost to a new copy: it follows a rename, and keeps a troop that the roster lacks. */
function following(scenario: Scenario, sides: readonly Side[], profiles: Profile[], steps: readonly Rename[]) {
  const isOffered = (troop: string): boolean => profiles.some(({ name }) => name === troop);
  const nameNow = (troop: string): string => {
    const renamed = steps.reduce((name, { from, to }) => (name === from ? to : name), troop);
    return isOffered(renamed) ? renamed : troop;
  };
  const readyForces = forEachSide((side) =>
    scenario.readyForces[side].map((unit) =>
      sides.includes(side) ? { ...unit, profile: nameNow(unit.profile) } : unit,
    ),
  );
  const needed = new Set(sides.flatMap((side) => readyForces[side].map(({ profile }) => profile)));
  const kept = [...new Set(sides.flatMap((side) => rosterOf(scenario, side)))].filter(
    ({ name }) => needed.has(name) && !isOffered(name),
  );
  return { readyForces, profiles: [...profiles, ...kept] };
}

const stepsFrom = (source: Pick<SideRoster, 'id' | 'renames'> | undefined, id: string, renames: Rename[]): Rename[] =>
  source?.id === id ? renamesSince(source.renames ?? [], renames) : [];

/** With a new copy of a roster, for the sides that have none of their own. */
export function withRosterCopy(scenario: Scenario, id: string, { profiles, renames = [] }: Roster): Scenario {
  const sharing = SIDES.filter((side) => !scenario.sideRosters?.[side]);
  const copy = following(scenario, sharing, profiles, stepsFrom(scenario.rosterSource, id, renames));
  return { ...scenario, roster: copy.profiles, readyForces: copy.readyForces, rosterSource: { id, renames } };
}

/** With a roster of the side's own, or with null back on the shared one. */
export function withSideRoster(scenario: Scenario, side: Side, own: SideRoster | null): Scenario {
  const steps = own ? stepsFrom(scenario.sideRosters?.[side], own.id, own.renames ?? []) : [];
  const { readyForces, profiles } = following(scenario, [side], own?.profiles ?? scenario.roster, steps);
  const sideRosters = { ...scenario.sideRosters, [side]: own ? { ...own, profiles } : undefined };
  return { ...scenario, readyForces, sideRosters, roster: own ? scenario.roster : profiles };
}
