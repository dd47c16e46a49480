import { join } from 'node:path';
import { ROOT } from '../paths.mjs';

export const NAME = 'Space Opera Referee';
export const COMMAND = 'space-opera-referee';

export const CAMPAIGN_FILE = {
  ext: 'sorcampaign',
  name: `${NAME} campaign`,
  description: `${NAME} campaign`,
  mimeType: 'application/x-space-opera-campaign',
};

/** What each system builds when no target is named. The Linux folder comes with any Linux target. */
export const TARGETS = {
  linux: { usual: ['tar.gz'], others: ['dir', 'AppImage', 'deb'] },
  win32: { usual: ['nsis'], others: ['dir'] },
  darwin: { usual: ['dmg'], others: ['dir'] },
};

/**
 * electron-builder's configuration.
 * @param {{ platform: NodeJS.Platform, app: string, output: string, electronDist: string, electronVersion: string }} build
 * @returns {import('electron-builder').Configuration}
 */
export function configFor({ platform, app, output, electronDist, electronVersion }) {
  const icon = join(ROOT, 'build', 'icons');
  return {
    appId: 'app.space-opera-referee',
    // This names the unpacked folder, and Chromium cannot start its set-user-ID sandbox from a path with spaces.
    productName: platform === 'linux' ? COMMAND : NAME,
    artifactName: '${name}-${version}-${os}-${arch}.${ext}',
    directories: { app, output, buildResources: icon },
    electronDist,
    electronVersion,
    // All the code is bundled: false says that there are no node_modules to rebuild or to copy.
    beforeBuild: () => Promise.resolve(false),
    publish: null,
    extraResources: [{ from: join(app, 'out', 'renderer', 'licences.txt'), to: 'licences.txt' }],
    fileAssociations: [{ ...CAMPAIGN_FILE }],
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      onlyLoadAppFromAsar: true,
      enableEmbeddedAsarIntegrityValidation: true,
      // There are no cookies, and encrypting them would ask for the keychain on macOS.
      enableCookieEncryption: false,
      // The pages and their workers are file: addresses inside the asar.
      grantFileProtocolExtraPrivileges: true,
      resetAdHocDarwinSignature: true,
    },
    linux: { icon, executableName: COMMAND, category: 'Game;BoardGame', desktop: { entry: { Name: NAME } } },
    // Its menu entry would otherwise turn the sandbox off, and the app would refuse to start.
    appImage: { executableArgs: [] },
    win: { icon },
    // File associations are registered only by an installation for the whole machine.
    nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
    // Signed by nobody, which Apple's processors still need; the hardened runtime refuses such frameworks.
    mac: { icon, category: 'public.app-category.board-games', identity: '-', hardenedRuntime: false },
  };
}
