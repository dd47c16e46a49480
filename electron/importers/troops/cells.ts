import { fail, type Result } from '#shared/result';
import { labelOf, type Field } from '#shared/troops/fields';
import { meansNothing } from '#shared/troops/text';
import { quoted, type Finding } from '../findings';
import { isSpreadsheetError, unguardError } from '../tables/formulas';
import type { Column } from './header';

/** `unit` is the one that the column's heading names, in centimetres. */
export type Reader<T> = (text: string, unit?: number) => Result<T>;

/** One row's cells by field, and what was found in reading them. */
export class Cells {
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
      : read(unguardError(text), this.column(field)?.unit);
    if (text && result.ok) return result.value;
    const fault = text && !result.ok ? `${quoted(text)} ${result.error}.` : `${labelOf(field)} is empty. Fill it in.`;
    this.report('problem', field, fault);
    return undefined;
  }

  optional<T>(field: Field, read: Reader<T>): T | undefined {
    return this.has(field) ? this.needed(field, read) : undefined;
  }
}
