import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { manifestOf } from '../manifest.mjs';
import { ROOT } from '../paths.mjs';

const RULE = '='.repeat(100);

/**
 * The folder of the npm package that a file belongs to, if it belongs to one.
 * @param {string} file
 */
export function packageOf(file) {
  return /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//.exec(file.replaceAll('\\', '/'))?.[1];
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license, author } = manifestOf(folder);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice|unlicense)/i.test(file));
  if (files.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const texts = files.sort().map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const by = typeof author === 'object' ? author.name : author;
  const text = texts.join('\n\n') || `It comes with no licence file.${by ? ` Its author is ${by}.` : ''}`;
  return `${RULE}\n${name} ${version}${license ? ` (${license})` : ''}\n\n${text}\n`;
}

/** @param {Iterable<string>} folders of the packages */
function licencesOf(folders) {
  return [
    `Space Opera Referee\n\n${readFileSync(join(ROOT, 'LICENSE'), 'utf8').trim()}\n`,
    'It runs on Electron and Chromium, whose licences are in LICENSE.electron.txt and LICENSES.chromium.html.',
    'It contains the following software and fonts.\n',
    ...[...new Set([...folders].map(noticeOf))].sort(),
  ].join('\n');
}

/**
 * The modules that a worker's script was built from.
 * @param {{ inlinedModules?: string[], [plugin: string]: unknown } | undefined} meta
 */
const inlinedIn = (meta) => meta?.inlinedModules ?? [];

/**
 * Two plugins: `gather` notes each package that has code or a font in a bundle, and `write`, in the last bundle to be
 * built, puts their licences in licences.txt.
 */
export function bundledLicences() {
  /** @type {Set<string>} */
  const packages = new Set();

  /** @returns {import('vite').Plugin} */
  const gather = () => ({
    name: 'gather-licences',
    generateBundle(_, bundle) {
      const root = this.environment.config.root;
      const files = Object.values(bundle).flatMap((output) =>
        output.type === 'asset'
          ? output.originalFileNames.map((file) => resolve(root, file))
          : output.moduleIds.flatMap((id) => [id, ...inlinedIn(this.getModuleInfo(id)?.meta)]),
      );
      for (const folder of files.map(packageOf)) if (folder !== undefined) packages.add(folder);
    },
  });

  /** @returns {import('vite').Plugin} */
  const write = () => ({
    name: 'write-licences',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source: licencesOf(packages) });
    },
  });

  return { gather, write };
}
