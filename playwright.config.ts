import { defineConfig } from '@playwright/test';

// Windows on one X server share one keyboard focus and one TV, so each worker has a server to itself.
const servers = process.env.SOR_X_SERVERS?.split(' ') ?? [];
const first = servers[0] ?? process.env.DISPLAY;
const own = servers[Number(process.env.TEST_PARALLEL_INDEX)];
if (own) process.env.DISPLAY = own;

// Whatever a test presses, the app listens on loopback alone.
process.env.SOR_LOOPBACK_HOSTS = 'table.test';

export default defineConfig({
  workers: Math.max(1, servers.length),
  retries: 0,
  // A line for every test would push an earlier stage's failure out of the end of CI's log.
  reporter: [[process.env.CI === 'true' ? 'dot' : 'list'], ['./e2e/no-skips.ts']],
  forbidOnly: process.env.CI === 'true',
  // Playwright empties this folder as it starts, which would disturb another run in the same checkout.
  outputDir: `test-results/display${first?.replace(/\W/g, '-') ?? ''}`,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  projects: [
    { name: 'e2e', testDir: 'e2e', testMatch: '*.spec.ts' },
    { name: 'soak', testDir: 'e2e/soak', testMatch: 'soak.ts', timeout: 3_600_000, use: { actionTimeout: 30_000 } },
    { name: 'demo', testDir: 'e2e/demo', testMatch: 'demo.ts', timeout: 300_000 },
  ],
});
