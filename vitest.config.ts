import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { workerSource } from './build/bundles/worker-source.mjs';

export default defineConfig({
  // Svelte's compiles the runes in *.svelte.ts modules.
  plugins: [svelte(), workerSource()],
  test: {
    include: ['{shared,electron,renderer,build}/**/*.test.{ts,mjs}'],
    // By default one core is left free, which on two would be half the machine.
    maxWorkers: '100%',
    // It only catches a hang: property tests play thousands of commands, on two busy cores in CI.
    testTimeout: 180_000,
  },
});
