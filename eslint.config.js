import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,mjs}', '**/testing/**', 'e2e/**'];

/**
 * @param {string} folders
 * @returns {import('eslint').Linter.RulesRecord}
 */
const forbidImportsFrom = (folders) => ({
  'no-restricted-imports': [
    'error',
    { patterns: [{ regex: `^(\\.\\./)+(${folders})/`, message: 'Move what both sides need to shared/ or ui/.' }] },
  ],
});

export default defineConfig(
  globalIgnores(['out/', 'dist/', '.cache/', 'test-results/', 'demo-pictures/']),
  js.configs.recommended,
  ts.configs.strict,
  {
    // Components get their type checks from svelte-check; typed linting would compile each of them again.
    files: ['{shared,electron,renderer}/**/*.ts', 'build/**/*.mjs'],
    ignores: TESTS,
    extends: [ts.configs.strictTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The compiler knows the globals and the types, and reports an unknown name itself.
    rules: { 'no-undef': 'off' },
  },
  {
    rules: {
      'no-restricted-imports': [
        'error',
        {
          name: 'node:fs',
          importNames: ['cpSync', 'rmSync'],
          message: 'On Windows some Nodes crash or do nothing if the path has an accent. Use node:fs/promises.',
        },
      ],
    },
  },
  // dependency-cruiser reads components once they are compiled, when their imports of types are gone.
  { files: ['renderer/**/*.svelte'], rules: forbidImportsFrom('electron') },
  { files: ['renderer/projector/**/*.svelte'], rules: forbidImportsFrom('electron|console') },
  {
    files: ['renderer/**/*.svelte'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'SvelteDirective[kind=Binding] > SvelteDirectiveKey[name.name=/^(client|offset|content|borderBox)[A-Z]/]',
          message: 'Use Measured, from ui/measured.svelte.ts, which cannot make a resize loop.',
        },
      ],
    },
  },
  { files: ['renderer/phone/**/*.svelte'], rules: forbidImportsFrom('electron|console|projector') },
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    rules: {
      // Every rule is a generator, whether or not it has anything to ask.
      'require-yield': 'off',
      'no-restricted-properties': ['error', { property: 'openExternal', message: 'The app opens no address.' }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
);
