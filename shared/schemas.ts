import { z } from 'zod';
import { DECK } from './cards';
import { DICE } from './dice';
import { messageOf } from './result';

// Most schemas read a few values once, and compiling a parser for each would hold up the start.
z.config({ jitless: true });

export const id = z.string().min(1).max(200);
export const name = z.string().max(200);
export const text = z.string().max(20_000);
export const amount = z.int().min(0).max(9999);
export const die = z.literal(DICE);
export const card = z.literal(DECK);
export const dicePair = z.object({ dice: z.tuple([die, die]), keep: z.enum(['H', 'L', 'A']) });

export const coordinate = z.number().min(-100_000).max(100_000);
export const point = z.tuple([coordinate, coordinate]).readonly();
export const pose = z.tuple([coordinate, coordinate, z.number()]).readonly();

/** What is wrong with a value, each fault with its place: "units[2].side: …". */
export function describeIssues(error: z.ZodError, most = 3): string {
  const faults = error.issues.map(({ path, message }) =>
    path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message,
  );
  const more = faults.length > most ? ` (and ${faults.length - most} more)` : '';
  return faults.slice(0, most).join('; ') + more;
}

/** A picture in the campaign's folder, named by the SHA-256 of its bytes. */
export const picture = z.string().regex(/^[0-9a-f]{64}\.webp$/);

export const moment = z.iso.datetime();

/** A number of entries played. */
export const step = z.int().min(0);

/** Why something could not be read, to go in the middle of a sentence. */
export const describeFailure = (error: unknown): string =>
  (error instanceof z.ZodError ? describeIssues(error) : messageOf(error)).replace(/\.$/, '');
