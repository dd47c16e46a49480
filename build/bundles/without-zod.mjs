/**
 * Fails the build of a page that imports zod. Building the schemas would slow every start, and a page checks nothing.
 * @returns {import('vite').Plugin}
 */
export const withoutZod = () => ({
  name: 'without-zod',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^zod($|\/)/ },
    handler(_, importer) {
      this.error(`${importer ?? 'A module'} imports zod, so a page may import only types from it.`);
    },
  },
});
