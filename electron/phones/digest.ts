import { createHash } from 'node:crypto';
import { withTablesAs } from '#shared/wire';

const kept = new WeakMap<object, string>();

/** What is read back from a file has its fields in another order than it was made in. */
const inOrder = (_: string, value: unknown): unknown =>
  typeof value !== 'object' || value === null || Array.isArray(value)
    ? value
    : Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));

const hashOf = (data: unknown): string =>
  createHash('sha256').update(JSON.stringify(data, inOrder)).digest('base64url');

function once(part: object, make: () => string): string {
  const digest = kept.get(part) ?? make();
  kept.set(part, digest);
  return digest;
}

/**
 * A hash of data that is never changed in place. It depends on the content alone, where a `signatureOf` counts the tables
 * that the app has seen since it started, secret ones too.
 */
export function digestOf(data: unknown): string {
  if (typeof data !== 'object' || data === null) return hashOf(data);
  return once(data, () => hashOf(withTablesAs(data, (table) => once(table, () => hashOf(table)))));
}
