// Changes to a scenario's rules, areas and reserves that keep what refers to them in step.
import { isSameName, outlinesOf } from '#shared/battle/areas';
import { TABLE_EFFECTS } from '#shared/battle/effect-table';
import type { Effect, RuleEffect, Scenario, SpecialRule } from '#shared/battle/model';
import { withRules, type ReadyUnit } from '#shared/battle/scenario-edits';
import { forEachSide, type Side } from '#shared/battle/terms';

export const withEachReady = (
  scenario: Scenario,
  change: (unit: ReadyUnit, side: Side, index: number) => ReadyUnit,
): Scenario => ({
  ...scenario,
  readyForces: forEachSide((side) => scenario.readyForces[side].map((unit, index) => change(unit, side, index))),
});

/** An empty list is left out, so that the scenario is the same as one that never had rules. */
export const withSpecialRules = (scenario: Scenario, rules: SpecialRule[]): Scenario => ({
  ...scenario,
  specialRules: rules.length > 0 ? rules : undefined,
});

const withEachRule = (scenario: Scenario, change: (rule: SpecialRule) => SpecialRule): Scenario =>
  withSpecialRules(scenario, scenario.specialRules?.map(change) ?? []);

const renaming = (effect: RuleEffect, kinds: readonly string[], from: string, to: string): RuleEffect =>
  'what' in effect && kinds.includes(TABLE_EFFECTS[effect.kind].takes) && isSameName(effect.what, from)
    ? { ...effect, what: to }
    : effect;

/** Once the last outline of a name has been given another, the rules and events that used the name follow. */
export function followingRename(scenario: Scenario, from: string | undefined, to: string | undefined): Scenario {
  if (!from || !to || outlinesOf(scenario, from).length > 0) return scenario;
  const reaching = (effect: Effect): Effect =>
    effect.kind !== 'note' && effect.whom.who === 'all in' && isSameName(effect.whom.area, from)
      ? { ...effect, whom: { who: 'all in', area: to } }
      : effect;
  const events = scenario.rules.events.map((event) => ({ ...event, effect: reaching(event.effect) }));
  return withEachRule(withRules(scenario, { events }), ({ when, effects, ...rule }) => ({
    ...rule,
    when: when.is === 'enter' && isSameName(when.area, from) ? { ...when, area: to } : when,
    effects: effects.map((effect) =>
      'what' in effect ? renaming(effect, ['area', 'piece'], from, to) : reaching(effect),
    ),
  }));
}

export const withGroupRenamed = (scenario: Scenario, from: string, to: string): Scenario =>
  withEachRule(
    withEachReady(scenario, (unit) => (unit.group === from ? { ...unit, group: to } : unit)),
    (rule) => ({ ...rule, effects: rule.effects.map((effect) => renaming(effect, ['group'], from, to)) }),
  );
