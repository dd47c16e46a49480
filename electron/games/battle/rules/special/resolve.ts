// Resolves the first scenario rule that is due.
import { isSameName } from '#shared/battle/areas';
import type { BattleEvent } from '#shared/battle/events';
import { factionOf } from '#shared/battle/factions';
import type { Battle, DueRule, RuleEffect, SpecialRule, Unit } from '#shared/battle/model';
import { unitName } from '#shared/battle/terms';
import { whenRule } from '#shared/battle/when-table';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import { isolate } from '#shared/words';
import { choose, keyedBy, recording } from '../../../../engine/asking';
import { apply } from '../apply';
import { resolveEffect } from '../effects';
import { blindTo } from '../fog';
import { emit, type Steps } from '../steps';
import { findUnit, nameOf, onTable } from '../units';
import { changeTable } from './table-effects';

export const findRule = ({ specialRules }: Battle, id: string | undefined): SpecialRule | undefined =>
  specialRules?.find((rule) => rule.id === id);

/** What the asks of one of a rule's effects are about. */
export const effectIdOf = ({ id }: SpecialRule, place: number): string => `rule ${id}, effect ${place + 1}`;

export const RULE_FIRST = invalidInput('wrong-phase', 'A rule comes first', 'Resolve the scenario’s rule, or skip it.');

export const checkResolveRule = ({ due }: Battle): Refusal[] =>
  due?.length ? [] : [invalidInput('bad-choice', 'Nothing to resolve', 'No rule is due.')];

/** With a tape measure only the referee knows. The answer holds for every rule that watches the same area. */
function* askIfEntered(battle: Battle, area: string, unit: Unit): Steps<DueRule[]> {
  const title = `Did ${nameOf(battle, unit)} enter ${isolate(area)}?`;
  const entered = yield* choose({ key: 'entered', of: 'entry', about: area, title }, [false, true], (yes) =>
    yes
      ? { id: 'yes', label: 'Yes', detail: 'It began outside, and its centre touched the area' }
      : { id: 'no', label: 'No', detail: 'It kept clear, or began inside' },
  );
  return (battle.due ?? []).flatMap((each) => {
    const when = findRule(battle, each.rule)?.when;
    if (each.entering !== unit.id || when?.is !== 'enter' || !isSameName(when.area, area)) return [each];
    return entered ? [{ rule: each.rule, entering: unit.id }] : [];
  });
}

/** For an `enter` rule that the referee has fired, with no move to tell whom it falls on. */
function* askWhoEntered(battle: Battle, { id, name, when, effects }: SpecialRule): Steps<Unit | undefined> {
  if (when.is !== 'enter' || !effects.some((each) => 'whom' in each && each.whom.who === 'entering')) return undefined;
  const question = { key: 'entering', of: 'unit', about: id, title: `${name}: who entered ${isolate(when.area)}?` };
  return yield* choose(question, onTable(battle), (unit) => ({
    id: unit.id,
    label: unitName(unit),
    number: unit.number,
    detail: factionOf(battle, unit.side).name,
    ...(unit.hidden && { secret: true }),
  }));
}

function* carryOut(battle: Battle, rule: SpecialRule, effect: RuleEffect, place: number, entering?: string): Steps {
  const { name } = rule;
  if ('what' in effect) yield* changeTable(battle, effect);
  else if (effect.kind === 'note') yield* emit({ is: 'rule-noted', name, note: effect.text });
  else yield* resolveEffect(battle, effect, { id: effectIdOf(rule, place), name, ofRule: true, entering });
}

export function* resolveRule(battle: Battle): Steps<Battle> {
  let due = battle.due ?? [];
  const [first] = due;
  const rule = findRule(battle, first?.rule);
  const mover = findUnit(battle, first?.entering ?? '');
  if (!first || !rule) return yield* emit({ is: 'rules-due', due: due.slice(1) });
  if (first.unsure && mover && rule.when.is === 'enter') {
    due = yield* askIfEntered(battle, rule.when.area, mover);
    if (due[0]?.rule !== rule.id) return yield* emit({ is: 'rules-due', due });
  }
  const entering = first.entering ?? (yield* askWhoEntered(battle, rule))?.id;

  const spent = rule.once || !whenRule(rule.when).recurs;
  const unseenBy = mover ? blindTo(battle, mover) : [];
  let after = yield* emit({
    is: 'rule-fired',
    rule: rule.id,
    name: rule.name,
    spent,
    ...(unseenBy.length > 0 && { unseenBy }),
  });
  for (const [place, effect] of rule.effects.entries()) {
    const events: BattleEvent[] = [];
    yield* recording(events, keyedBy(`effect-${place + 1}-`, carryOut(after, rule, effect, place, entering)));
    after = events.reduce(apply, after);
  }
  return yield* emit({ is: 'rules-due', due: due.slice(1) });
}
