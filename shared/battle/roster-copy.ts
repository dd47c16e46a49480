// A scenario keeps its own copy of a roster's troops, and its ready units name them.
import { isSame } from '../difference';
import { list } from '../words';
import type { Profile, Rename, Roster, Scenario } from './model';
import { forEachSide, SIDE_NAMES, SIDES, type Side } from './terms';

/** The troops that the side's ready units name and the roster lacks. */
export function missingTroops({ readyForces, roster }: Scenario, side: Side): string[] {
  const named = new Set(readyForces[side].map(({ profile }) => profile));
  return [...named].filter((troop) => roster.every(({ name }) => name !== troop));
}

/** Why the side's ready force cannot take the field whole, or null if it can. */
export function readyForceFault(scenario: Scenario, side: Side): string | null {
  if (scenario.readyForces[side].length === 0) return `${SIDE_NAMES[side]} has no ready units in this scenario.`;
  const missing = missingTroops(scenario, side);
  if (missing.length === 0) return null;
  return `${SIDE_NAMES[side]}’s ready force needs ${list(missing)}, which this scenario’s roster lacks.`;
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

/** With a new copy of a roster. No ready unit is lost: it follows a rename, and keeps a troop that the roster lacks. */
export function withRosterCopy(scenario: Scenario, id: string, { profiles, renames = [] }: Roster): Scenario {
  const { rosterSource: source } = scenario;
  const steps = source?.id === id ? renamesSince(source.renames, renames) : [];
  const isOffered = (troop: string): boolean => profiles.some(({ name }) => name === troop);
  const nameNow = (troop: string): string => {
    const renamed = steps.reduce((name, { from, to }) => (name === from ? to : name), troop);
    return isOffered(renamed) ? renamed : troop;
  };
  const readyForces = forEachSide((side) =>
    scenario.readyForces[side].map((unit) => ({ ...unit, profile: nameNow(unit.profile) })),
  );
  const needed = new Set(SIDES.flatMap((side) => readyForces[side].map(({ profile }) => profile)));
  const kept = scenario.roster.filter(({ name }) => needed.has(name) && !isOffered(name));
  return { ...scenario, roster: [...profiles, ...kept], readyForces, rosterSource: { id, renames } };
}
