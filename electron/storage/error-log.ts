import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inspect } from 'node:util';
import { ERROR_LOG, previousFile } from './layout';

const MOST_BYTES = 512 * 1024;
const LONGEST_ENTRY = 8000;

/** What went wrong, for a bug report. It stays on this computer. When it is full it replaces the one before it. */
export class ErrorLog {
  readonly file: string;
  #last = '';

  constructor(readonly root: string) {
    this.file = join(root, ERROR_LOG);
  }

  /** Synchronous, since the process may be about to end. An error that repeats is written once. */
  readonly write = (source: string, error: unknown): void => {
    const entry = `[${source}] ${typeof error === 'string' ? error : inspect(error)}`.slice(0, LONGEST_ENTRY);
    if (entry === this.#last) return;
    try {
      this.create();
      if (statSync(this.file).size > MOST_BYTES) renameSync(this.file, previousFile(this.file));
      appendFileSync(this.file, `${new Date().toISOString()} ${entry}\n`);
      this.#last = entry;
    } catch {
      // There is nowhere left to report that the log cannot be written.
    }
  };

  create(): void {
    if (statSync(this.file, { throwIfNoEntry: false })) return;
    mkdirSync(dirname(this.file), { recursive: true });
    appendFileSync(this.file, '');
  }
}
