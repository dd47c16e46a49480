import type { z } from 'zod';
import { readEffect } from '#shared/battle/effect-cells';
import type { Silhouette, UnitType } from '#shared/battle/terms';
import type { writtenProfile } from '#shared/battle/written';
import { fail, ok, type Result } from '#shared/result';
import { name as nameText, picture, text as longText } from '#shared/schemas';
import { labelOf, type Field } from '#shared/troops/fields';
import { readBase, readLength, splitUnit } from '#shared/troops/lengths';
import { readAttack, readCards, readDie, readSilhouette, readType } from '#shared/troops/notation';
import { asNotation, meansNoLimit, meansNothing, tidyName } from '#shared/troops/text';
import { isProblem, quoted, type Finding } from '../findings';
import { isSpreadsheetError, unguardError } from '../tables/formulas';
import type { Column } from './header';

export type WrittenProfile = z.input<typeof writtenProfile>;

type Reader<T> = (text: string, unit: number) => Result<T>;

/** The printed profiles have no base. */
export const USUAL_BASE: Record<UnitType, string> = { I: '4x2', V: '5x3', W: '5' };

/** Bases are sold in millimetres, and none is this many centimetres across. */
const LIKELY_MILLIMETRES = 20;

const within = (schema: z.ZodString, text: string): Result<string> =>
  schema.safeParse(text).success ? ok(text) : fail(`is longer than the limit of ${schema.maxLength ?? 0} characters`);

const readName: Reader<string> = (text) => within(nameText, tidyName(text));
const readProse: Reader<string> = (text) => within(longText, text);
const readPicture: Reader<string> = (text) =>
  picture.safeParse(text).success
    ? ok(text)
    : fail('is not a picture of ours. Empty the cell, and add the picture in the app');

const notation =
  <T>(read: Reader<T>): Reader<T> =>
  (text, unit) => {
    const short = readName(text, unit);
    return short.ok ? read(asNotation(short.value), unit) : short;
  };

/** One row's cells by field, and what was found in reading them. */
class Cells {
  readonly findings: Finding[] = [];

  constructor(
    private readonly cells: string[],
    private readonly row: number,
    private readonly columns: Column[],
  ) {}

  column = (field: Field): Column | undefined => this.columns.find((column) => column.field === field);

  text = (field: Field): string => this.cells[(this.column(field)?.column ?? 0) - 1] ?? '';

  has = (field: Field): boolean => !meansNothing(this.text(field));

  report(kind: Finding['kind'], field: Field, message: string): void {
    const { column, heading } = this.column(field) ?? {};
    this.findings.push({ kind, message, place: { row: this.row, column, heading } });
  }

  needed<T>(field: Field, read: Reader<T>): T | undefined {
    const text = this.text(field);
    const result = isSpreadsheetError(text)
      ? fail('is a formula with no result. Type the value')
      : read(unguardError(text), this.column(field)?.unit ?? 1);
    if (text && result.ok) return result.value;
    const fault = text && !result.ok ? `${quoted(text)} ${result.error}.` : `${labelOf(field)} is empty. Fill it in.`;
    this.report('problem', field, fault);
    return undefined;
  }

  optional<T>(field: Field, read: Reader<T>): T | undefined {
    return this.has(field) ? this.needed(field, read) : undefined;
  }
}

function effectIn(cells: Cells, field: 'doubles' | 'effect'): string | undefined {
  const text = cells.needed(field, readProse);
  if (text === undefined) return undefined;
  const isNotation = readEffect(text, field === 'doubles' ? field : 'event').kind !== 'note';
  if (isNotation) return tidyName(text).replace(/\.$/, '');
  cells.report('kept-as-note', field, `${quoted(text)} is kept as a note, for the referee to apply by hand.`);
  return text;
}

function eventIn(cells: Cells): WrittenProfile['event'] {
  if (!(['event', 'cards', 'effect'] as const).some(cells.has)) return undefined;
  const name = cells.text('event') ? cells.needed('event', readName) : undefined;
  const cards = cells.needed('cards', notation(readCards));
  const effect = effectIn(cells, 'effect');
  if (!cards || !effect) return undefined;
  if (!cells.text('event')) cells.report('assumed', 'event', 'The event has no name, so it is called "Event".');
  return { name: name ?? 'Event', cards, effect };
}

function baseIn(cells: Cells): string | undefined {
  const base = cells.needed('base', notation(readBase));
  const text = cells.text('base');
  const unit = splitUnit(text).unit ?? cells.column('base')?.unit;
  if (!unit && base?.split('x').some((side) => Number(side) >= LIKELY_MILLIMETRES)) {
    cells.report('assumed', 'base', `${quoted(text)} is read as centimetres. If it is millimetres, add "mm".`);
  }
  return base;
}

/** It changes nothing in play, so one that we do not have stops no import. */
function silhouetteIn(cells: Cells): Silhouette | undefined {
  if (!cells.has('silhouette')) return undefined;
  const text = cells.text('silhouette');
  const read = notation(readSilhouette)(text, 1);
  if (read.ok) return read.value;
  cells.report('assumed', 'silhouette', `${quoted(text)} ${read.error}. The usual one for its type is used.`);
  return undefined;
}

function rangeIn(cells: Cells): number | undefined {
  if (meansNoLimit(cells.text('range'))) return undefined;
  const range = cells.optional('range', notation(readLength));
  if (range === 0) cells.report('assumed', 'range', 'A range of 0 reaches nothing. For no limit, leave it empty.');
  return range;
}

/** The profile in a row, unless one of the findings is a problem. */
export function readProfile(
  written: string[],
  row: number,
  columns: Column[],
): { profile: WrittenProfile | null; findings: Finding[] } {
  const cells = new Cells(written, row, columns);
  const name = cells.needed('name', readName);
  const type = cells.needed('type', notation(readType));
  const move = cells.needed('move', notation(readLength));
  const base = cells.column('base') ? baseIn(cells) : type && USUAL_BASE[type];
  const range = rangeIn(cells);
  const [vsI, vsV, vsW] = (['vsI', 'vsV', 'vsW'] as const).map((field) => cells.needed(field, notation(readAttack)));
  const recovery = cells.needed('recovery', notation(readDie));
  const extras = {
    doubles: cells.has('doubles') ? effectIn(cells, 'doubles') : undefined,
    event: eventIn(cells),
    silhouette: silhouetteIn(cells),
    picture: cells.optional('picture', readPicture),
    description: cells.text('description') ? cells.needed('description', readProse) : undefined,
  };
  const { findings } = cells;
  const whole = name && type && move !== undefined && base && vsI && vsV && vsW && recovery;
  if (!whole || findings.some(isProblem)) return { profile: null, findings };
  return { profile: { name, type, move, base, range, vsI, vsV, vsW, recovery, ...extras }, findings };
}
