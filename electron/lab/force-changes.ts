// A unit more, a unit fewer, or one for another.
import { does, factionOf, factionsOf } from '#shared/battle/factions';
import { isFielded, underFlags } from '#shared/battle/flags';
import type { Scenario } from '#shared/battle/model';
import { rosterOf, troopNamed } from '#shared/battle/roster-copy';
import { readyNumber, withForce, withPlan, type ReadyUnit } from '#shared/battle/scenario-edits';
import { enemyOf, SIDES, type Side } from '#shared/battle/terms';
import { unitLabel } from '#shared/lab/figures';
import type { Change } from '#shared/lab/views';
import { battleFrom, withReadyForces } from '../games/battle/content/catalogue';
import { checkPlace } from '../games/battle/rules/deployment';
import { checkForce } from '../games/battle/rules/forces';
import { findUnit } from '../games/battle/rules/units';
import { placeFor, readyId, setOut } from '../games/battle/scenario/ready-units';
import { change, type ScenarioChange, type TriedChange } from './change';

/**
 * Whether a troop belongs to another army.
 * Two named armies may share a roster and still have no troop in common. Each then keeps to those that it fields, and
 * to others of a family of models that the enemy has none of.
 */
function isBorrowed(scenario: Scenario, side: Side, troop: string): boolean {
  const { readyForces, sideRosters } = scenario;
  if (sideRosters?.[side] || !factionOf(scenario, side).named) return false;
  if (SIDES.some((each) => readyForces[each].length === 0)) return false;
  const fields = (army: Side, name: string): boolean => readyForces[army].some(({ profile }) => profile === name);
  const familyOf = (army: Side, name: string) => troopNamed(scenario, army, name)?.family ?? 'human';
  const hasKin = (army: Side): boolean =>
    readyForces[army].some(({ profile }) => familyOf(army, profile) === familyOf(side, troop));
  if (fields(side, troop) || (hasKin(side) && !hasKin(enemyOf(side)))) return false;
  return !readyForces[side].some(({ profile }) => fields(enemyOf(side), profile));
}

export const more = (scenario: Scenario, side: Side, troop: string): TriedChange => ({
  ...change('more', side, `${does(factionOf(scenario, side), 'gains')} ${troop}`),
  isBorrowed: isBorrowed(scenario, side, troop),
});

export const fewer = (scenario: Scenario, side: Side, number: number, name: string): Change =>
  change('fewer', side, `Without ${unitLabel({ side, number, name }, factionsOf(scenario))}`);

function withSize(scenario: Scenario, side: Side, by: number): Scenario {
  const { limits } = scenario.rules.sides[side];
  return withPlan(scenario, side, { limits: { ...limits, units: Math.max(1, limits.units + by) } });
}

/** The limit follows the force. A force that breaks the limits even so is made a fixed one, so that it can be played. */
function withPlayableForce(scenario: Scenario, flags: readonly string[], side: Side, force: ReadyUnit[]): Scenario {
  const sized = withSize(scenario, side, force.length - scenario.readyForces[side].length);
  const changed = withForce(sized, side, force);
  const isLegal = checkForce(withReadyForces(battleFrom(underFlags(changed, flags))), side).length === 0;
  return isLegal ? changed : withPlan(changed, side, { fixed: true });
}

/** The new unit stands where the old one did, unless its base does not fit there. */
function swapped(scenario: Scenario, flags: readonly string[], side: Side, index: number, unit: ReadyUnit): Scenario {
  const force = scenario.readyForces[side];
  const faultsOf = (ready: ReadyUnit[]): number => {
    const battle = setOut(withForce(scenario, side, ready));
    const standing = findUnit(battle, readyId(side, index));
    return standing ? checkPlace(battle, standing, standing.at).length : 0;
  };
  const fits = faultsOf(force.with(index, unit)) <= faultsOf(force);
  const at = fits ? unit.at : placeFor(scenario, side, unit.profile);
  return withPlayableForce(scenario, flags, side, force.with(index, { ...unit, at }));
}

/** For a troop of the same type, so that the force keeps its shape and its limits. */
function swapsFor(scenario: Scenario, flags: readonly string[], side: Side, fielded: ReadyUnit[]): ScenarioChange[] {
  return fielded.flatMap((unit, place) => {
    const type = troopNamed(scenario, side, unit.profile)?.type;
    const who = unitLabel({ side, number: readyNumber(fielded, place), name: unit.profile }, factionsOf(scenario));
    const index = scenario.readyForces[side].indexOf(unit);
    return rosterOf(scenario, side)
      .filter((troop) => troop.type === type && troop.name !== unit.profile)
      .map(({ name }) => ({
        ...change('swap', side, `${name} in place of ${who}`),
        isBorrowed: isBorrowed(scenario, side, name),
        changed: () => swapped(scenario, flags, side, index, { ...unit, profile: name }),
      }));
  });
}

export function forcesFor(scenario: Scenario, flags: readonly string[], side: Side): ScenarioChange[] {
  const force = scenario.readyForces[side];
  const fielded = force.filter((unit) => isFielded(unit, flags));
  if (fielded.length === 0) {
    const sized = (kind: 'more' | 'fewer', by: number): ScenarioChange => ({
      ...change(kind, side, `${does(factionOf(scenario, side), 'picks')} a unit ${kind}`),
      changed: () => withSize(scenario, side, by),
    });
    return [sized('more', 1), ...(scenario.rules.sides[side].limits.units > 1 ? [sized('fewer', -1)] : [])];
  }
  return [
    ...rosterOf(scenario, side).map((profile) => ({
      ...more(scenario, side, profile.name),
      changed() {
        const at = placeFor(scenario, side, profile.name);
        return withPlayableForce(scenario, flags, side, [...force, { profile: profile.name, at }]);
      },
    })),
    ...(fielded.length > 1 ? fielded : []).map((unit, index) => ({
      ...fewer(scenario, side, readyNumber(fielded, index), unit.profile),
      changed: () => withPlayableForce(scenario, flags, side, force.toSpliced(force.indexOf(unit), 1)),
    })),
    ...swapsFor(scenario, flags, side, fielded),
  ];
}
