import { allowedBy, distinctFlags, flagsReadBy, isMet, type FlagUse } from '../flags';
import { TABLE_EFFECTS } from './effect-table';
import type { RuleEffect, Scenario, TableEffect } from './model';
import type { ReadyUnit } from './scenario-edits';
import { forEachSide, SIDES } from './terms';

export const changesFlag = (effect: RuleEffect): effect is TableEffect =>
  'what' in effect && TABLE_EFFECTS[effect.kind].takes === 'flag';

export const isFielded = ({ proviso, groupProviso }: ReadyUnit, flags: readonly string[]): boolean =>
  isMet(proviso, flags) && isMet(groupProviso, flags);

/** The scenario as it is played while these flags are set. */
export function underFlags(scenario: Scenario, flags: readonly string[]): Scenario {
  const { rules, specialRules, readyForces } = scenario;
  return {
    ...scenario,
    rules: { ...rules, events: allowedBy(flags, rules.events) },
    ...(specialRules && { specialRules: allowedBy(flags, specialRules) }),
    readyForces: forEachSide((side) =>
      readyForces[side].filter((unit) => isFielded(unit, flags)).map(({ proviso, groupProviso, ...unit }) => unit),
    ),
  };
}

export function flagsOfScenario({ rules, specialRules = [], readyForces }: Scenario): FlagUse {
  const units = SIDES.flatMap((side) => readyForces[side]);
  const groups = units.map(({ groupProviso }) => ({ proviso: groupProviso }));
  return {
    reads: flagsReadBy([...specialRules, ...rules.events, ...groups, ...units]),
    changes: distinctFlags(specialRules.flatMap(({ effects }) => effects.filter(changesFlag).map(({ what }) => what))),
  };
}
