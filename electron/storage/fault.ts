import { join } from 'node:path';

/** A file that cannot be used. Its error names the file and says why. */
export interface Fault {
  ok: false;
  error: string;
  path: string;
  /** A file that is `newer` or that the system will not hand over (`locked`) may be sound, so nothing is done to it. */
  cause: 'damaged' | 'missing' | 'newer' | 'locked';
}

export type Read<T> = { ok: true; value: T } | Fault;

export function faultIn(root: string, path: string, cause: Fault['cause'], why = ''): Fault {
  const error = `${join(root, path)} ${cause === 'missing' ? 'is missing' : `cannot be read: ${why}`}.`;
  return { ok: false, error, path, cause };
}

/** The file was reached, but what it holds is wrong. */
export class BadContent extends Error {}
