import { does, factionOf } from '#shared/battle/factions';
import { missingTroops, rosterOf } from '#shared/battle/roster-copy';
import { withForce, withPlan } from '#shared/battle/scenario-edits';
import type { Battle, Scenario, Unit } from '#shared/battle/model';
import { SIDES, UNIT_TYPES, type Side } from '#shared/battle/terms';
import { centreOf } from '#shared/geometry/points';
import { count, list } from '#shared/words';
import { checkPlace, nearestPlace } from '../rules/deployment';
import { checkForce, mostOfType } from '../rules/forces';
import { armyOf } from '../rules/units';
import type { ProblemWithFix } from './problem';
import { setOut, withReadyUnitAt } from './ready-units';

const FORCES = { tab: 'forces' } as const;

function unknownTroops(scenario: Scenario, side: Side): ProblemWithFix[] {
  const force = scenario.readyForces[side];
  const missing = missingTroops(scenario, side);
  if (missing.length === 0) return [];
  const known = force.filter(({ profile }) => !missing.includes(profile));
  return [
    {
      id: `unknown-troops:${side}`,
      title: `${does(factionOf(scenario, side), 'has')} troops that the roster lacks`,
      text: `The roster has no ${list(missing, 'or')}.`,
      place: FORCES,
      fix: {
        label: `Remove ${count(force.length - known.length, 'unit')}`,
        apply: () => withForce(scenario, side, known),
      },
    },
  ];
}

function impossibleLimits(scenario: Scenario, side: Side): ProblemWithFix[] {
  const { limits } = scenario.rules.sides[side];
  const types = UNIT_TYPES.filter((type) => rosterOf(scenario, side).some((profile) => profile.type === type));
  const largest = (tried: typeof limits) => types.reduce((sum, type) => sum + mostOfType(tried, type), 0);
  if (limits.units > 0 && largest(limits) >= limits.units) return [];
  const eased = { ...limits, typeShare: 1 };
  return [
    {
      id: `limits:${side}`,
      title: `No force fits ${factionOf(scenario, side).whose} limits`,
      text: `It is to field ${count(limits.units, 'unit')}. With this roster, the limits allow ${largest(limits)}.`,
      place: FORCES,
      ...(limits.units > 0 &&
        largest(eased) >= limits.units && {
          fix: { label: 'Allow any number of a type', apply: () => withPlan(scenario, side, { limits: eased }) },
        }),
    },
  ];
}

function illegalForce(scenario: Scenario, battle: Battle, side: Side): ProblemWithFix[] {
  const faction = factionOf(scenario, side);
  const isEmpty = scenario.readyForces[side].length === 0;
  if (scenario.rules.sides[side].fixed) {
    if (!isEmpty) return [];
    const fix = { label: 'Let it pick its own', apply: () => withPlan(scenario, side, { fixed: undefined }) };
    return [
      {
        id: `empty:${side}`,
        title: `${does(faction, 'has')} no units`,
        text: 'Add its fixed force.',
        place: FORCES,
        fix,
      },
    ];
  }
  const [refusal] = isEmpty ? [] : checkForce(battle, side);
  if (!refusal) return impossibleLimits(scenario, side);
  return [
    {
      id: `force:${side}`,
      title: `${faction.whose} ready force is outside its limits`,
      text: refusal.text,
      place: FORCES,
      fix: { label: 'Make it a fixed force', apply: () => withPlan(scenario, side, { fixed: true }) },
    },
  ];
}

function redeployed(scenario: Scenario, side: Side, strays: Unit[]): Scenario {
  return strays.reduce((before, { id }) => {
    const battle = setOut(before);
    const unit = battle.units.find((each) => each.id === id);
    if (!unit || checkPlace(battle, unit, unit.at).length === 0) return before;
    const at = nearestPlace(battle, unit, centreOf(unit.at), unit.at[2]) ?? unit.at;
    return withReadyUnitAt(before, side, id, at);
  }, scenario);
}

function misplaced(scenario: Scenario, battle: Battle, side: Side): ProblemWithFix[] {
  const strays = armyOf(battle, side).filter((unit) => checkPlace(battle, unit, unit.at).length > 0);
  const [first] = strays;
  if (!first) return [];
  return [
    {
      id: `misplaced:${side}`,
      title: `${count(strays.length, `${factionOf(scenario, side).tag} unit is`, `${factionOf(scenario, side).tag} units are`)} deployed illegally`,
      text: checkPlace(battle, first, first.at)[0]?.text ?? '',
      place: { tab: 'deployment', at: centreOf(first.at) },
      fix: { label: 'Move to the nearest legal place', apply: () => redeployed(scenario, side, strays) },
    },
  ];
}

export function forceProblems(scenario: Scenario): ProblemWithFix[] {
  if (SIDES.some((side) => rosterOf(scenario, side).length === 0)) {
    return [{ id: 'no-troops', title: 'The roster is empty', text: 'Take a roster that has troops.', place: FORCES }];
  }
  const battle = setOut(scenario);
  return SIDES.flatMap((side) => {
    const unknown = unknownTroops(scenario, side);
    return [
      ...(unknown.length > 0 ? unknown : illegalForce(scenario, battle, side)),
      ...misplaced(scenario, battle, side),
    ];
  });
}
