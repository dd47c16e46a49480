import type { Reporter, TestCase, TestResult } from '@playwright/test/reporter';

/** In CI, fails a run in which any test was skipped. */
export default class NoSkips implements Reporter {
  readonly #skipped: string[] = [];

  onTestEnd(test: TestCase, { status }: TestResult) {
    if (status === 'skipped' && process.env.CI === 'true') this.#skipped.push(test.title);
  }

  async onEnd() {
    for (const title of this.#skipped) console.error(`FAILED, as nothing may be skipped in CI: ${title}`);
    return this.#skipped.length > 0 ? { status: 'failed' as const } : undefined;
  }
}
