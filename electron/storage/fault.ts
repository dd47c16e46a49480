import { join } from 'node:path';

/** A file that cannot be used. Its error names the file and says why. */
export interface Fault {
  ok: false;
  error: string;
  path: string;
  /** `locked`: the system will not hand it over. `conflict`: it is a second version of another file. */
  cause: 'damaged' | 'missing' | 'newer' | 'locked' | 'conflict';
}

export type Read<T> = { ok: true; value: T } | Fault;

export function faultIn(root: string, path: string, cause: Fault['cause'], why = ''): Fault {
  const error = `${join(root, path)} ${cause === 'missing' ? 'is missing' : `cannot be read: ${why}`}.`;
  return { ok: false, error, path, cause };
}

/** The file was reached, but what it holds is wrong. */
export class BadContent extends Error {}
