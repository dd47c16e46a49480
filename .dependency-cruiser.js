const TESTS = ['\\.test\\.(ts|mjs)$', '(^|/)testing/'];
const PORTABLE = '^electron/(engine|games|bot|presenter|importers)/';
const ELECTRON_PACKAGE = '(^|/)node_modules/electron/';

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    {
      name: 'no-cycles',
      comment: 'Move what both modules need into a third.',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    {
      name: 'no-unresolved',
      comment: 'The other rules cannot judge an import that leads nowhere.',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true },
    },
    {
      name: 'shared-imports-no-other-folder',
      comment: 'shared/ is the vocabulary of both processes.',
      severity: 'error',
      from: { path: '^shared/' },
      to: { path: '^(electron|renderer|build|e2e)/' },
    },
    {
      name: 'no-node-in-windows',
      comment: 'shared/ and renderer/ run in sandboxed windows, which have no Node.',
      severity: 'error',
      from: { path: '^(shared|renderer)/', pathNot: TESTS },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-electron-in-windows',
      comment: 'A window reaches the main process only through its preload.',
      severity: 'error',
      from: { path: '^(shared|renderer)/' },
      to: { path: ELECTRON_PACKAGE },
    },
    {
      name: 'renderer-never-imports-main',
      comment: 'Ask the main process, or move the type to shared/.',
      severity: 'error',
      from: { path: '^renderer/' },
      to: { path: '^electron/' },
    },
    {
      name: 'main-never-imports-renderer',
      comment: 'Move what both processes need to shared/.',
      severity: 'error',
      from: { path: '^electron/' },
      to: { path: '^renderer/' },
    },
    {
      name: 'projector-never-imports-console',
      comment: "The referee's screens stay off the TV. Move what both windows need to board/ or ui/.",
      severity: 'error',
      from: { path: '^renderer/projector/', pathNot: TESTS },
      to: { path: '^renderer/console/', reachable: true },
    },
    {
      name: 'phone-imports-no-window',
      comment: 'Anybody on the network can fetch its code. Move what it shares with a window to board/ or ui/.',
      severity: 'error',
      from: { path: '^renderer/phone/', pathNot: TESTS },
      to: { path: '^renderer/(console|projector)/', reachable: true },
    },
    {
      name: 'engine-imports-no-rule-set',
      comment: 'The engine knows no game: it is handed a rule set.',
      severity: 'error',
      from: { path: '^electron/engine/', pathNot: TESTS },
      to: { path: '^electron/games/', reachable: true },
    },
    {
      name: 'only-the-registry-names-a-game',
      comment: 'These work for any game. Add what they need to GameKind, in games/kind.ts.',
      severity: 'error',
      from: { path: '^electron/(session|storage|presenter|phones)/', pathNot: TESTS },
      to: { path: '^electron/games/([^/]+/|registry)' },
    },
    {
      name: 'storage-is-told-what-it-stores',
      comment: 'Hand storage/ a FileKind, a Previewer or a function instead.',
      severity: 'error',
      from: { path: '^electron/storage/', pathNot: TESTS },
      to: { path: '^electron/(library|session|windows)/' },
    },
    {
      name: 'rules-run-anywhere',
      comment: 'The app, the command line, the workers and the tests all run this code: no Electron, no file system.',
      severity: 'error',
      from: { path: PORTABLE, pathNot: [...TESTS, 'in-session\\.ts$'] },
      to: { path: [ELECTRON_PACKAGE, '^(node:)?fs(/promises)?$', '(^|/)node_modules/lowdb/'], reachable: true },
    },
    {
      name: 'cli-runs-in-plain-node',
      comment: 'The command line works without Electron.',
      severity: 'error',
      from: { path: '^electron/cli/', pathNot: TESTS },
      to: { path: ELECTRON_PACKAGE, reachable: true },
    },
    {
      name: 'no-test-code-in-the-app',
      comment: 'Tests and their support are neither type-checked nor shipped.',
      severity: 'error',
      from: { path: '^(shared|electron|renderer)/', pathNot: TESTS },
      to: { path: [...TESTS, '^e2e/'] },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // The compiler adds these imports to every component.
    exclude: { path: 'node_modules/svelte/src/internal/' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'svelte', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
