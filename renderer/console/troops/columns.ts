// The columns of the editor that are typed in. They read whatever an import reads.
import { formatEffect, readEffect } from '#shared/battle/effect-cells';
import type { Profile } from '#shared/battle/model';
import { TYPE_NAMES, UNIT_TYPES, USUAL_SILHOUETTE, type UnitType } from '#shared/battle/terms';
import { formatDicePair, parseDicePair, parseDie } from '#shared/dice';
import { parseBase, type Base } from '#shared/geometry/bases';
import { fail, ok, type Result } from '#shared/result';
import { LENGTH_UNITS } from '#shared/lengths';
import { shownFigure, shownUnit } from '#shared/shown-lengths';
import { averageRoll } from '#shared/troops/average';
import { LEAST_MILLIMETRES, readBase, readLength, readMove, writeBase, writeLength } from '#shared/troops/lengths';
import { readAttack, readDie, readType } from '#shared/troops/notation';
import { asNotation, meansNoLimit, meansNothing, tidyName, tidyText } from '#shared/troops/text';
import { capitalise } from '#shared/words';
import { keyLabel } from '../shell/keyboard';

export interface Column {
  label: string;
  hint: string;
  /** In ems. With none, it shares what is left. */
  width?: number;
  /** What an empty cell means. */
  blank?: string;
  show: (troop: Profile) => string;
  /** A failure finishes the sentence that begins with what was typed. */
  read: (typed: string, troop: Profile, roster: readonly Profile[]) => Result<Partial<Profile>>;
  average?: (troop: Profile) => number;
}

const then = <T>(read: Result<T>, change: (value: T) => Partial<Profile>): Result<Partial<Profile>> =>
  read.ok ? ok(change(read.value)) : read;

const inInches = (): boolean => shownUnit() === 'in';
const unitName = (): string => LENGTH_UNITS[shownUnit()].name;
const usualUnit = (): number => LENGTH_UNITS[shownUnit()].cm;
const showLength = (length: number): string => (inInches() ? `${shownFigure(length, 2)}` : writeLength(length));

function showBase(base: Base): string {
  if (!inInches()) return writeBase(base);
  const sides = 'diameter' in base ? [base.diameter] : [base.width, base.depth];
  return sides.map(showLength).join('x') + (shownFigure(Math.max(...sides), 2) >= LEAST_MILLIMETRES ? ' in' : '');
}

const attackColumn = (type: UnitType): Column => ({
  label: `vs ${capitalise(TYPE_NAMES[type])}`,
  hint: 'Two dice, then H to keep the higher, L the lower, or A to add them: 2d6H, d6+d8A. Beside it is the average damage.',
  width: 8,
  show: ({ attack }) => formatDicePair(attack[type]),
  read: (typed, { attack }) =>
    then(readAttack(asNotation(typed)), (pair) => ({ attack: { ...attack, [type]: parseDicePair(pair) } })),
  average: ({ attack }) => averageRoll(attack[type]),
});

export const DOUBLES: Column = {
  label: 'Doubles',
  hint: `What happens when both dice match, such as “pierce 2 on target”. Other text is a note. ${keyLabel('Alt+↓')} opens the pickers.`,
  blank: '–',
  show: ({ doubles }) => (doubles ? formatEffect(doubles) : ''),
  read: (typed) => ok({ doubles: meansNothing(tidyText(typed)) ? null : readEffect(tidyText(typed), 'doubles') }),
};

export const COLUMNS: Column[] = [
  {
    label: 'Name',
    hint: 'Type to replace a cell. Enter, Tab and the arrows move on, and Esc takes it back.',
    show: ({ name }) => name,
    read(typed, troop, roster) {
      const name = tidyName(typed);
      if (name === '') return fail('is not a name');
      const isTaken = roster.some((other) => other !== troop && other.name === name);
      return isTaken ? fail('is the name of another troop in this roster') : ok({ name });
    },
  },
  {
    label: 'Type',
    hint: 'I for Infantry, V for Vehicle, W for Walker.',
    width: 5,
    show: ({ type }) => capitalise(TYPE_NAMES[type]),
    read: (typed, troop) =>
      then(readType(asNotation(typed)), (type) =>
        troop.silhouette === USUAL_SILHOUETTE[troop.type] ? { type, silhouette: USUAL_SILHOUETTE[type] } : { type },
      ),
  },
  {
    label: 'Move',
    get hint() {
      return `In ${unitName()}, unless you add mm or ${inInches() ? 'cm' : 'in'}.`;
    },
    width: 3.6,
    show: ({ move }) => showLength(move),
    read: (typed) => then(readMove(asNotation(typed), usualUnit()), (move) => ({ move })),
  },
  {
    label: 'Base',
    get hint() {
      return `Width and depth, such as 4x2, or one figure for a round base. In ${unitName()}, or from 20 up in millimetres.`;
    },
    get width() {
      return inInches() ? 6 : 4;
    },
    show: ({ base }) => ('diameter' in base ? `Ø${showBase(base)}` : showBase(base).replace('x', '×')),
    read: (typed, { base }) =>
      then(readBase(asNotation(typed), undefined, usualUnit()), (sizes) => ({ base: parseBase(sizes) ?? base })),
  },
  {
    label: 'Range',
    get hint() {
      return `In ${unitName()}. Leave it empty for no limit, as in the printed game.`;
    },
    width: 4,
    blank: 'any',
    show: ({ range }) => (range === null ? '' : showLength(range)),
    read: (typed) =>
      meansNoLimit(typed.trim())
        ? ok({ range: null })
        : then(readLength(asNotation(typed), usualUnit()), (range) => ({ range })),
  },
  ...UNIT_TYPES.map(attackColumn),
  {
    label: 'Recovery',
    hint: 'The die that removes temporary damage: d4, d6, d8, d10, d12 or d20.',
    width: 5,
    show: ({ recovery }) => `d${recovery}`,
    read: (typed, { recovery }) => then(readDie(asNotation(typed)), (die) => ({ recovery: parseDie(die) ?? recovery })),
  },
  DOUBLES,
];
