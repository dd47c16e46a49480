import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export class Score {
  #passed = 0;
  #failed = 0;
  readonly #skipped: string[] = [];

  /** Gives whether it passed. */
  async check(name: string, body: () => Promise<unknown>) {
    try {
      await body();
      this.#passed++;
      return true;
    } catch (error) {
      this.#failed++;
      console.log(`FAILED ${name}: ${error.message}`);
      return false;
    }
  }

  skip(what: string) {
    if (process.env.CI === 'true') {
      this.#failed++;
      console.log(`FAILED, as nothing may be skipped in CI: ${what}`);
    } else this.#skipped.push(what);
  }

  /** Prints the result, and gives the exit code. */
  close() {
    for (const what of this.#skipped) console.log(`SKIPPED, and not counted: ${what}`);
    console.log(`${this.#passed} passed, ${this.#failed} failed`);
    return this.#failed > 0 ? 1 : 0;
  }
}

export async function inScratch<T>(body: (folder: string) => Promise<T>) {
  const folder = mkdtempSync(join(tmpdir(), 'referee-torture-'));
  try {
    return await body(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
