// Zod is not loaded here: the file reader needs this before the first window opens.
import type { z } from 'zod';
import { messageOf } from './result';

function stepTo(key: PropertyKey, index: number): string {
  if (typeof key === 'string' && /^[\w$]+$/.test(key)) return index === 0 ? key : `.${key}`;
  return `[${typeof key === 'number' ? key : JSON.stringify(String(key))}]`;
}

/** What is wrong with a value, each fault with its place: "units[2].side: …". */
export function describeIssues(error: z.ZodError, most = 3): string {
  const faults = error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.map(stepTo).join('')}: ${message}` : message,
  );
  const more = faults.length > most ? ` (and ${faults.length - most} more)` : '';
  return faults.slice(0, most).join('; ') + more;
}

const isZodError = (error: unknown): error is z.ZodError => (error as Error | undefined)?.name === 'ZodError';

/** Why something could not be read, to go in the middle of a sentence. */
export const describeFailure = (error: unknown): string =>
  (isZodError(error) ? describeIssues(error) : messageOf(error)).replace(/\.$/, '');
