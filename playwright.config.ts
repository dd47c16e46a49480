import { defineConfig } from '@playwright/test';

export default defineConfig({
  // Windows share one keyboard focus and one TV.
  workers: 1,
  retries: 0,
  reporter: 'list',
  forbidOnly: process.env.CI === 'true',
  // Playwright empties this folder as it starts, which would disturb another run in the same checkout.
  outputDir: `test-results/display${process.env.DISPLAY?.replace(/\W/g, '-') ?? ''}`,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  projects: [
    { name: 'e2e', testDir: 'e2e', testMatch: '*.spec.ts' },
    { name: 'soak', testDir: 'e2e/soak', testMatch: 'soak.ts', timeout: 3_600_000, use: { actionTimeout: 30_000 } },
    { name: 'demo', testDir: 'e2e/demo', testMatch: 'demo.ts', timeout: 300_000 },
  ],
});
