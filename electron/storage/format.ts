// The one reader of everything that the app stores or exports. docs/dev/formats.md says how to add a migration.
// It loads no library, because the window's bounds are read through it before the first window opens.
import { describeFailure } from '#shared/failures';
import { BadContent } from './fault';

/** The version of every file that the app writes. */
export const FORMAT = 2;

export type Fields = Record<string, unknown>;

/** Under each format that changed a kind of file, the step to it from the format before. */
export type Migrations = Partial<Record<number, (older: Fields) => Fields>>;

/** What the reader is told of a file: its shape today, and how older ones become that. */
export interface FileKind<T> {
  schema: { parse: (fields: Fields) => T };
  migrations?: Migrations;
}

/** The file may be sound, so nothing may be done to it. */
export class NewerFormat extends Error {}

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** For a step that moves fields about. Throws if the value is not an object. */
export function fieldsOf(value: unknown): Fields {
  if (!isFields(value)) throw new Error('Expected an object.');
  return { ...value };
}

/** Gives a file's content in today's format, with the format that it had. Throws `NewerFormat` or `BadContent`. */
export function readVersioned<T>(kind: FileKind<T>, data: unknown): { value: T; format: number } {
  const saved = isFields(data) ? { ...data } : {};
  const { format } = saved;
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1)
    throw new BadContent('it has no format number');
  if (format > FORMAT) {
    throw new NewerFormat(`a newer version of the app wrote it (format ${format}; this one reads ${FORMAT})`);
  }
  let fields: Fields = saved;
  try {
    for (let next = format + 1; next <= FORMAT; next++) fields = kind.migrations?.[next]?.(fields) ?? fields;
  } catch (cause) {
    throw new BadContent(`it does not fit format ${format}`, { cause });
  }
  try {
    return { value: kind.schema.parse(fields), format };
  } catch (cause) {
    throw new BadContent(describeFailure(cause), { cause });
  }
}
