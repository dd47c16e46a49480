import { build } from 'vite';

const SUFFIX = '?worker-source';

/**
 * `import source from './worker?worker-source'` gives that module and all that it imports as one script, for
 * `new Worker(source, { eval: true })`. There is then no file to find, whether the importer runs in the app, from an
 * asar, on the command line or in a test, and the importer's own chunks are not split up to share the rules.
 * @returns {import('vite').Plugin}
 */
export function workerSource() {
  return {
    name: 'worker-source',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const built = await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        ssr: { noExternal: true },
        build: {
          ssr: id.slice(0, -SUFFIX.length),
          target: 'node20.19',
          write: false,
          rolldownOptions: { output: { format: 'cjs', codeSplitting: false } },
        },
      });
      if (!('output' in built)) throw new Error(`${id} did not build into one script.`);
      const [{ code, moduleIds }] = built.output;
      for (const file of moduleIds.filter((module) => !module.startsWith('\0'))) this.addWatchFile(file);
      // An evaluated script's top level is the global scope, where names are slower and may clash.
      const script = `(() => {\n${code}\n})();\n//# sourceURL=worker.js`;
      return {
        code: `export default ${JSON.stringify(script)};`,
        moduleType: 'js',
        meta: { inlinedModules: moduleIds },
      };
    },
  };
}
