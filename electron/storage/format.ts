// The one reader of everything that the app stores or exports. docs/dev/formats.md lists what each format changed.
import { z } from 'zod';
import { describeFailure } from '#shared/schemas';
import { BadContent } from './limits';

/** The version of every file that the app writes. */
export const FORMAT = 2;

export type Fields = Record<string, unknown>;

/** Under each format that changed a kind of file, the step to it from the format before. */
export type Migrations = Partial<Record<number, (older: Fields) => Fields>>;

/** What the reader is told of a file: its shape today, and how older ones become that. */
export interface FileKind<T> {
  schema: z.ZodType<T>;
  migrations?: Migrations;
}

/** The file may be sound, so nothing may be done to it. */
export class NewerFormat extends Error {}

const versioned = z.looseObject({ format: z.int().min(1) });

/** For a step that moves fields about. Throws if the value is not an object. */
export const fieldsOf = (value: unknown): Fields => z.looseObject({}).parse(value);

/** Gives a file's content in today's format, with the format that it had. Throws `NewerFormat` or `BadContent`. */
export function readVersioned<T>(kind: FileKind<T>, data: unknown): { value: T; format: number } {
  const saved = versioned.safeParse(data).data;
  if (!saved) throw new BadContent('it has no format number');
  const { format } = saved;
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
