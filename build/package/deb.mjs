// electron-builder's own deb needs tools from GitHub. dpkg-deb is on every system that can install one.
import { chmod, cp, lstat, mkdir, readdir, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { removeFolder } from '../folders.mjs';
import { manifestOf } from '../manifest.mjs';
import { SetupError } from '../messages.mjs';
import { CACHE, ROOT } from '../paths.mjs';
import { capture } from '../processes.mjs';
import { CAMPAIGN_FILE, COMMAND, NAME } from './config.mjs';

/** Ubuntu 24.04 and Debian 13 have the t64 names. Every other library that Electron links to comes with GTK. */
const DEPENDS = 'libgtk-3-0t64 | libgtk-3-0, libasound2t64 | libasound2, libnss3, libgbm1, libudev1';

const MENU_ENTRY = `[Desktop Entry]
Type=Application
Name=${NAME}
Exec=${COMMAND} %U
Icon=${COMMAND}
StartupWMClass=${COMMAND}
Categories=Game;BoardGame;
MimeType=${CAMPAIGN_FILE.mimeType};
`;

const FILE_TYPE = `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="${CAMPAIGN_FILE.mimeType}">
    <comment>${CAMPAIGN_FILE.description}</comment>
    <icon name="${COMMAND}"/>
    <glob pattern="*.${CAMPAIGN_FILE.ext}"/>
  </mime-type>
</mime-info>
`;

/**
 * @param {string} app the folder of the packaged app
 * @param {string} output the folder
 * @returns {Promise<string>} the deb
 */
export async function packDeb(app, output) {
  const tree = join(CACHE, 'staging', 'deb');
  await removeFolder(tree);
  await layOut(app, tree);
  const { version, description } = manifestOf(ROOT);
  const architecture = process.arch === 'x64' ? 'amd64' : process.arch;
  const control = {
    Package: COMMAND,
    Version: version.replace('-', '~'),
    Architecture: architecture,
    Maintainer: `The ${NAME} contributors`,
    'Installed-Size': await kilobytesIn(tree),
    Depends: DEPENDS,
    Recommends: 'xdg-utils',
    Section: 'games',
    Priority: 'optional',
    Description: description,
  };
  const fields = Object.entries(control).map(([name, value]) => `${name}: ${String(value)}\n`);
  await write(join(tree, 'DEBIAN', 'control'), fields.join(''));
  await setModes(tree);

  const deb = join(output, `${COMMAND}-${version}-linux-${architecture}.deb`);
  // xz takes minutes.
  const { code, stderr } = await capture('dpkg-deb', ['--root-owner-group', '-Zgzip', '-z1', '--build', tree, deb]);
  await removeFolder(tree);
  if (code !== 0) throw new SetupError(`${stderr}dpkg-deb could not pack the app. Fix what it reports above.`);
  return deb;
}

/**
 * It needs no install script: dpkg's triggers register the menu entry, the icons and the file type.
 * @param {string} app
 * @param {string} tree
 */
async function layOut(app, tree) {
  const share = join(tree, 'usr', 'share');
  await cp(app, join(tree, 'opt', COMMAND), { recursive: true });
  await write(join(share, 'applications', `${COMMAND}.desktop`), MENU_ENTRY);
  await write(join(share, 'mime', 'packages', `${COMMAND}.xml`), FILE_TYPE);
  await cp(join(ROOT, 'LICENSE'), join(share, 'doc', COMMAND, 'copyright'));
  for (const icon of await readdir(join(ROOT, 'build', 'icons'))) {
    const sized = join(share, 'icons', 'hicolor', icon.replace('.png', ''));
    await cp(join(ROOT, 'build', 'icons', icon), join(sized, 'apps', `${COMMAND}.png`));
  }
  await mkdir(join(tree, 'usr', 'bin'));
  await symlink(`../../opt/${COMMAND}/${COMMAND}`, join(tree, 'usr', 'bin', COMMAND));
}

/**
 * @param {string} file
 * @param {string} text
 */
async function write(file, text) {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, text);
}

/** @param {string} tree */
async function entriesIn(tree) {
  const paths = ['', ...(await readdir(tree, { recursive: true }))].map((name) => join(tree, name));
  return Promise.all(paths.map(async (path) => ({ path, stats: await lstat(path) })));
}

/** @param {string} tree */
async function kilobytesIn(tree) {
  return (await entriesIn(tree)).reduce((sum, { stats }) => sum + Math.ceil(stats.size / 1024), 0);
}

/**
 * Whatever the builder's umask, everyone may read the app and only root may change it.
 * @param {string} tree
 */
async function setModes(tree) {
  for (const { path, stats } of await entriesIn(tree)) {
    if (!stats.isSymbolicLink()) await chmod(path, stats.mode & 0o100 ? 0o755 : 0o644);
  }
  // Chromium uses it where user namespaces are denied, as on Ubuntu 24.04.
  await chmod(join(tree, 'opt', COMMAND, 'chrome-sandbox'), 0o4755);
}
