import { messageOf } from '#shared/result';
import { codeOf } from '../durable-file';

const FAULTS: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EROFS: 'the folder is read-only',
  EACCES: 'the system does not allow it',
  EPERM: 'the system does not allow it',
  EBUSY: 'another program is using it',
  ENOENT: 'it is no longer there',
  ENOTDIR: 'a file is in the place of a folder',
  EEXIST: 'something else is in its place',
  EISDIR: 'a folder has that name',
};

/** For `catch`: throws again as "`what`: the disk is full. `advice`". */
export const explaining =
  (what: string, advice: string) =>
  (cause: unknown): never => {
    throw new Error(`${what}: ${FAULTS[codeOf(cause) ?? ''] ?? messageOf(cause)}. ${advice}`, { cause });
  };
