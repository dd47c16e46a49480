import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { bundledLicences } from './build/bundles/licences.mjs';
import { phonePage } from './build/bundles/phone-page.mjs';
import { withoutZod } from './build/bundles/without-zod.mjs';
import { workerSource } from './build/bundles/worker-source.mjs';

// The oldest Electron that the app runs on is 41; the installed package would suggest newer targets.
const NODE_TARGET = 'node24.14';
const CHROME_TARGET = 'chrome146';

const licences = bundledLicences();

export default defineConfig({
  main: {
    plugins: [workerSource(), licences.gather()],
    // ws would look for native helpers, which are not bundled.
    define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
    build: {
      target: NODE_TARGET,
      externalizeDeps: false,
      lib: { entry: { main: resolve('electron/main.ts') } },
    },
  },
  preload: {
    plugins: [licences.gather()],
    build: {
      target: NODE_TARGET,
      externalizeDeps: false,
      // A sandboxed preload cannot load a second file, so the two may not share a chunk.
      isolatedEntries: true,
      rolldownOptions: {
        input: {
          console: resolve('electron/preload/console.ts'),
          projector: resolve('electron/preload/projector.ts'),
        },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: resolve('renderer'),
    plugins: [
      svelte({ configFile: resolve('svelte.config.js') }),
      withoutZod(),
      phonePage(licences.gather),
      licences.gather(),
      licences.write(),
    ],
    worker: { plugins: () => [licences.gather()] },
    build: {
      target: CHROME_TARGET,
      minify: true,
      // The content security policy allows no data: fonts or images.
      assetsInlineLimit: 0,
      // The warning is about download time, and these files are read from disk.
      chunkSizeWarningLimit: 2000,
      rolldownOptions: {
        // Otherwise every build reports that compiling components takes most of its time.
        checks: { bundlerTimings: false },
        input: {
          console: resolve('renderer/console/index.html'),
          projector: resolve('renderer/projector/index.html'),
        },
      },
    },
  },
});
