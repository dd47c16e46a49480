import { defineConfig } from 'vite';
import { workerSource } from './worker-source.mjs';

// The programs that run in plain Node. The mode, `cli`, `bench`, `torture` or `tune`, says which to build.
export default defineConfig(({ mode }) => ({
  logLevel: 'warn',
  publicDir: false,
  plugins: [workerSource()],
  // One file starts fastest, but Playwright finds its own files relative to where it is installed.
  ssr: mode === 'bench' ? {} : { noExternal: true, external: ['electron'] },
  build: {
    ssr: mode === 'cli' ? 'electron/cli/main.ts' : `e2e/${mode}/main.ts`,
    target: 'node20.19',
    rolldownOptions: { output: { entryFileNames: 'main.js' } },
  },
}));
