import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Compiles the runes in *.svelte.ts modules.
  plugins: [svelte()],
  test: {
    include: ['{shared,electron,renderer,build}/**/*.test.{ts,mjs}'],
    // Property tests play thousands of commands, on two busy cores in CI.
    testTimeout: 60_000,
  },
});
