import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'vite';
import { ROOT } from '../paths.mjs';
import { withoutZod } from './without-zod.mjs';

/**
 * Puts a compressed copy beside each script and style sheet, which is the one that a browser is sent.
 * @returns {import('vite').Plugin}
 */
const compressed = () => ({
  name: 'compressed',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const output of Object.values(bundle).filter(({ fileName }) => /\.(js|css|svg)$/.test(fileName))) {
        const source = gzipSync(output.type === 'chunk' ? output.code : output.source, { level: 9 });
        this.emitFile({ type: 'asset', fileName: `${output.fileName}.gz`, source });
      }
    },
  },
});

/**
 * Builds the players' page into `phone`, beside the folder of the build that it is a plugin of. It shares no file with
 * the windows, so a phone is never served the console's code, and it is made for other browsers than Electron's.
 * @param {() => import('vite').Plugin} gatherLicences
 * @returns {import('vite').Plugin}
 */
export const phonePage = (gatherLicences) => ({
  name: 'phone-page',
  async buildStart() {
    await build({
      configFile: false,
      logLevel: 'warn',
      root: join(ROOT, 'renderer', 'phone'),
      plugins: [svelte({ configFile: join(ROOT, 'svelte.config.js') }), withoutZod(), gatherLicences(), compressed()],
      worker: { plugins: () => [gatherLicences()] },
      build: {
        outDir: join(this.environment.config.build.outDir, '..', 'phone'),
        emptyOutDir: true,
        assetsInlineLimit: 0,
        reportCompressedSize: false,
        chunkSizeWarningLimit: 2000,
        rolldownOptions: { checks: { bundlerTimings: false } },
      },
    });
  },
});
