// Scenario rules in plain words.
import { provisoWords } from '../flags';
import { isolate, list, withArticle } from '../words';
import { isSameName, piecesCalled } from './areas';
import { TABLE_EFFECTS } from './effect-table';
import { describeEffect } from './effects';
import { factionOf, factionsOf } from './factions';
import { referenceAt } from './grid';
import type { Piece, RuleEffect, Scenario, SpecialRule, TableEffect, Unit, Wall } from './model';
import { SIDES, unitName, type Side } from './terms';
import { middleOf } from './terrain/features';
import { unitOfTypes } from './unit-types';
import { whenRule } from './when-table';

/** A scenario, or a battle with its units. */
export type Setting = Scenario & { units?: readonly Unit[] };

export const doorName = ({ table }: Setting, { points }: Wall): string =>
  `the door at ${referenceAt(table, middleOf(points))}`;

export const pieceName = ({ table }: Setting, { name, kind, outline }: Piece): string =>
  name ?? `the ${kind} at ${referenceAt(table, middleOf(outline))}`;

export const doorCalled = ({ table }: Setting, called: string): Wall | undefined =>
  table.walls.find(({ id, door }) => door !== null && isSameName(id, called));

/** The unit that a `destroyed` rule watches, or null if there is none. */
export function watchedUnit(setting: Setting, reference: string): string | null {
  const unit = setting.units?.find(({ id, role }) => id === reference || role === reference);
  const owned = (side: Side, name: string): string => `${factionOf(setting, side).whose} ${isolate(name)}`;
  if (unit) return owned(unit.side, unitName(unit));
  const [ready] = SIDES.flatMap((side) =>
    setting.readyForces[side].filter(({ role }) => role === reference).map(({ profile }) => owned(side, profile)),
  );
  return ready ?? null;
}

function objectOf(setting: Setting, { kind, what }: TableEffect): string {
  const { takes } = TABLE_EFFECTS[kind];
  const door = takes === 'door' && doorCalled(setting, what);
  const [piece] = takes === 'piece' ? piecesCalled(setting, what) : [];
  if (takes === 'door') return door ? doorName(setting, door) : 'a door';
  return isolate(piece ? pieceName(setting, piece) : what);
}

const describeRuleEffect = (setting: Setting, effect: RuleEffect): string =>
  'what' in effect
    ? TABLE_EFFECTS[effect.kind].words(objectOf(setting, effect))
    : describeEffect(effect, factionsOf(setting));

/** "When a Blue vehicle unit enters Mines: d6 temporary damage to that unit, once" */
export function describeRule(setting: Setting, { when, effects, once, proviso }: SpecialRule): string {
  const { words, recurs } = whenRule(when);
  const opening = words(when, {
    anyUnit(side, types) {
      const unit = side ? `${factionOf(setting, side).tag} ${unitOfTypes(types)}` : unitOfTypes(types);
      return withArticle(unit);
    },
    unit: (reference) => watchedUnit(setting, reference) ?? 'a certain unit',
  });
  const results = list(effects.map((effect) => describeRuleEffect(setting, effect))) || 'nothing';
  return `${opening}: ${results}${once && recurs ? ', once' : ''}${proviso ? `, ${provisoWords(proviso)}` : ''}`;
}

/** Who knows of a rule or an area, for a label. */
export function knowersOf(setting: Setting, { knownTo }: { knownTo: readonly Side[] }): string {
  const [side, other] = SIDES.filter((each) => knownTo.includes(each));
  return other ? 'Known to both' : side ? `Known to ${factionOf(setting, side).name}` : 'Secret';
}
