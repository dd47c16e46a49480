import { createHash } from 'node:crypto';
import { sortedJson } from '#shared/same';
import { withTablesAs } from '#shared/wire';

const kept = new WeakMap<object, string>();

const hashOf = (data: unknown): string => createHash('sha256').update(sortedJson(data)).digest('base64url');

function once(part: object, make: () => string): string {
  const digest = kept.get(part) ?? make();
  kept.set(part, digest);
  return digest;
}

/**
 * A hash of data that is never changed in place. `signatureOf` will not do for a phone: its table revisions count
 * every table that the app has seen, secret ones too.
 */
export function digestOf(data: unknown): string {
  if (typeof data !== 'object' || data === null) return hashOf(data);
  return once(data, () => hashOf(withTablesAs(data, (table) => once(table, () => hashOf(table)))));
}
