// Positions for tests, written as a rule case writes them, with a profile of its own for each unit.
import { forEachSide } from '#shared/battle/terms';
import { readPosition } from '../case';

const RIFLES = { type: 'I', move: 15, base: '4x2', vsI: '2d6H', vsV: '2d6L', vsW: '2d4A', recovery: 'd6' };

/** Red if the id starts with "r". `details` may hold anything of a unit's or of its profile's. */
export const unit = (id, at, details = {}) => ({ id, side: id.startsWith('r') ? 'red' : 'blue', at, ...details });

export const box = (kind, left, top, right, bottom, details = {}) => ({
  kind,
  outline: [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ],
  ...details,
});

/** Red's action phase in a Pitched Battle, unless `details` says otherwise. */
export const caseWith = (units, details = {}) => ({
  scenario: 'pitched-battle',
  side: 'red',
  phase: 'action',
  profiles: units.map((written) => ({ ...RIFLES, name: written.id.toUpperCase(), ...written })),
  units: units.map((written) => ({ ...written, profile: written.name ?? written.id.toUpperCase() })),
  steps: [],
  ...details,
});

export const battleWith = (units, details = {}) => readPosition(caseWith(units, details));

export const move = (id, ...path) => ({
  do: 'move',
  unit: id,
  path: path.map(([x, y, degrees = 0]) => [x, y, degrees]),
});

export const attack = (primary, target, support = []) => ({ do: 'attack', primary, target, support });

/** The same battle with goals that cannot end it, so that it can be of any length. */
export function endless(battle) {
  const goals = [
    { kind: 'destroy', needed: { count: 9999 }, objectivesCount: true },
    { kind: 'survive', count: 1 },
  ];
  const sides = forEachSide((side) => ({ ...battle.rules.sides[side], goals }));
  return { ...battle, rules: { ...battle.rules, sides, turnLimit: 9999 } };
}
