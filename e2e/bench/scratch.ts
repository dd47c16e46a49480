import { mkdirSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';

// Not the system's temporary folder: that is often in memory, where a flush costs nothing.
const SCRATCH = join(import.meta.dirname, '..', '..', '.cache', `bench-${process.pid}`);

export function scratchFolder() {
  mkdirSync(SCRATCH, { recursive: true });
  return mkdtempSync(join(SCRATCH, 'data-'));
}

export const removeScratch = () => rm(SCRATCH, { recursive: true, force: true, maxRetries: 5 });
