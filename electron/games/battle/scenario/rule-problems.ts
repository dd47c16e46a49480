// What is wrong with a scenario's rules, areas and reserves.
import { groupNames, isSameName, outlinesOf, piecesCalled } from '#shared/battle/areas';
import { TABLE_EFFECTS } from '#shared/battle/effect-table';
import { factionOf } from '#shared/battle/factions';
import type { RuleEffect, Scenario, SpecialRule } from '#shared/battle/model';
import { doorCalled, watchedUnit } from '#shared/battle/rule-words';
import { withPlan } from '#shared/battle/scenario-edits';
import { SIDES } from '#shared/battle/terms';
import { middleOf } from '#shared/battle/terrain/features';
import { boxAround, boxesMeet, wholeBox } from '#shared/geometry/points';
import { count, list } from '#shared/words';
import type { ProblemWithFix } from './problem';

const RULES = { tab: 'rules' } as const;

const lackingArea = (scenario: Scenario, area: string): string | false =>
  outlinesOf(scenario, area).length === 0 &&
  (area ? `No area or piece of terrain is called “${area}”.` : 'It needs an area.');

function whenFault(scenario: Scenario, { when }: SpecialRule): string | false {
  const { turnLimit = Infinity } = scenario.rules;
  if (when.is === 'enter') return lackingArea(scenario, when.area);
  if (when.is === 'destroyed')
    return !watchedUnit(scenario, when.unit) && 'The unit that it watches is not in a ready force.';
  return (
    when.is === 'turn' &&
    when.turn > turnLimit &&
    `The battle ends with turn ${turnLimit}, before turn ${when.turn} begins.`
  );
}

function effectFault(scenario: Scenario, effect: RuleEffect, rule?: SpecialRule): string | false {
  if (effect.kind === 'note') return rule !== undefined && effect.text.trim() === '' && 'Its note is empty.';
  if ('whom' in effect) {
    const { whom } = effect;
    if (whom.who === 'all in') return lackingArea(scenario, whom.area);
    return (
      whom.who === 'entering' && rule?.when.is !== 'enter' && 'An effect is on the unit that enters, and none does.'
    );
  }
  const { what } = effect;
  switch (TABLE_EFFECTS[effect.kind].takes) {
    case 'area':
      return lackingArea(scenario, what);
    case 'door':
      return !doorCalled(scenario, what) && 'Its door is not on the table.';
    case 'piece':
      return piecesCalled(scenario, what).length === 0 && 'The terrain that it removes is not on the table.';
    case 'text':
      return what.trim() === '' && 'Its announcement is empty.';
    case 'flag':
      return what.trim() === '' && 'Its flag has no words.';
    case 'group':
      return (
        !groupNames(scenario).some((group) => isSameName(group, what)) && `No ready unit is in reserve as “${what}”.`
      );
  }
}

function brokenRules(scenario: Scenario): ProblemWithFix[] {
  const { specialRules = [] } = scenario;
  return specialRules.flatMap((rule): ProblemWithFix[] => {
    const faults = [
      whenFault(scenario, rule),
      rule.effects.length === 0 && 'It has no effect.',
      ...rule.effects.map((effect) => effectFault(scenario, effect, rule)),
    ].filter((fault) => fault !== false);
    if (faults.length === 0) return [];
    const apply = (): Scenario => ({ ...scenario, specialRules: specialRules.filter((other) => other !== rule) });
    const text = [...new Set(faults)].join(' ');
    return [
      {
        id: `rule:${rule.id}`,
        title: `“${rule.name}” will not work`,
        text,
        place: RULES,
        fix: { label: 'Remove it', apply },
      },
    ];
  });
}

const brokenEvents = (scenario: Scenario): ProblemWithFix[] =>
  scenario.rules.events.flatMap(({ name, effect }, index) => {
    const text = effectFault(scenario, effect);
    return text
      ? [{ id: `event-area:${index}`, title: `“${name}” reaches nobody`, text, place: { tab: 'events' } }]
      : [];
  });

function strayAreas({ areas = [], table }: Scenario): ProblemWithFix[] {
  const box = wholeBox(table);
  return areas
    .filter(({ outline }) => !boxesMeet(box, boxAround(outline)))
    .map(({ id, name, outline }) => ({
      id: `area:${id}`,
      title: `“${name}” is off the table`,
      text: 'No unit can be in it.',
      place: { ...RULES, at: middleOf(outline) },
    }));
}

function uncalledGroups(scenario: Scenario): ProblemWithFix[] {
  const effects = (scenario.specialRules ?? []).flatMap((rule) => rule.effects);
  return groupNames(scenario)
    .filter((group) => !effects.some((effect) => effect.kind === 'arrive' && isSameName(group, effect.what)))
    .map((group) => ({
      id: `group:${group}`,
      title: `No rule brings on “${group}”`,
      text: 'They stay in reserve until you bring them on yourself.',
      place: RULES,
      mild: true,
    }));
}

const optionalReserves = (scenario: Scenario): ProblemWithFix[] =>
  SIDES.filter((side) => !scenario.rules.sides[side].fixed)
    .filter((side) => scenario.readyForces[side].some(({ group }) => group !== undefined))
    .map((side) => ({
      id: `reserves:${side}`,
      title: `${factionOf(scenario, side).whose} reserves may be left out`,
      text: 'They are part of its ready force. A force that is picked at the table, or a standing army, has none.',
      place: { tab: 'forces' },
      mild: true,
      fix: { label: 'Make it a fixed force', apply: () => withPlan(scenario, side, { fixed: true }) },
    }));

export function ruleCheck(scenario: Scenario): { problems: ProblemWithFix[]; passed: string[] } {
  const { specialRules = [], areas = [] } = scenario;
  const groups = groupNames(scenario).length;
  const parts = [
    specialRules.length > 0 && count(specialRules.length, 'rule'),
    areas.length > 0 && count(areas.length, 'area'),
    groups > 0 && count(groups, 'group of reserves', 'groups of reserves'),
  ].filter((part) => part !== false);
  return {
    problems: [brokenRules, brokenEvents, strayAreas, uncalledGroups, optionalReserves].flatMap((find) =>
      find(scenario),
    ),
    passed: parts.length > 0 ? [list(parts)] : [],
  };
}
