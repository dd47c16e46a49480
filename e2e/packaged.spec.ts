import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect, test } from '@playwright/test';
import { BattlePage } from './pages/battle';
import { LabPage } from './pages/lab';
import { MapsPage, quarterAt } from './pages/maps';
import { PackagedApp, whyUnconfinable } from './pages/packaged-app';
import { ScenarioPage } from './pages/scenario';
import { ScufflePage } from './pages/scuffle';

const FUSE_STATES = { 48: 'off', 49: 'on' };
const ARCHIVE = 'electron/storage/testing/format-1.sorcampaign';
const COMMAND = 'space-opera-referee';

let scratch: string;
/** The folder from the tar.gz. */
let unpacked: string;
/** Stands for / to the deb. */
let root: string;

test.skip(process.platform !== 'linux', 'These packages are built on Linux only.');
test.skip(spawnSync('dpkg', ['--version']).status !== 0, 'This system has no dpkg.');

/** dpkg is given a root of its own, and this machine's list of packages to check the dependencies against. */
function dpkg(...args: string[]) {
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin` };
  execFileSync('dpkg', [`--root=${root}`, '--force-not-root', '--log=/dev/null', ...args], { env, stdio: 'pipe' });
}

test.beforeAll(async () => {
  test.setTimeout(300_000);
  scratch = mkdtempSync(join(tmpdir(), 'sor-packaged-'));
  chmodSync(scratch, 0o755);
  const dist = join(scratch, 'dist');
  execFileSync(process.execPath, ['build/commands/package.mjs', 'tar.gz', 'deb', `--out=${dist}`], { stdio: 'pipe' });
  const [archive, deb] = ['.tar.gz', '.deb'].map((end) => readdirSync(dist).find((name) => name.endsWith(end)));
  execFileSync('tar', ['-xzf', join(dist, archive), '-C', scratch]);
  unpacked = join(scratch, archive.replace('.tar.gz', ''));
  root = join(scratch, 'root');
  await cp('/var/lib/dpkg/status', join(root, 'var/lib/dpkg/status'));
  dpkg('--install', join(dist, deb));
  await rm(dist, { recursive: true });
});

test.afterAll(() => rm(scratch, { recursive: true, force: true, maxRetries: 5 }));

function needsConfinement() {
  const obstacle = whyUnconfinable();
  if (obstacle && process.env.CI === 'true') throw new Error(obstacle);
  if (obstacle) console.warn(`NOT TESTED: the packaged app was not run. ${obstacle}`);
  test.skip(obstacle !== null, obstacle);
}

test('the archive has its fuses set, the licences of what it bundles, and no sources', async () => {
  const wire = await getCurrentFuseWire(join(unpacked, COMMAND));
  const fuses = {
    RunAsNode: 'off',
    EnableNodeOptionsEnvironmentVariable: 'off',
    EnableNodeCliInspectArguments: 'off',
    OnlyLoadAppFromAsar: 'on',
    EnableEmbeddedAsarIntegrityValidation: 'on',
  };
  for (const [name, state] of Object.entries(fuses)) expect(FUSE_STATES[wire[FuseV1Options[name]]], name).toBe(state);

  for (const file of ['LICENSE.electron.txt', 'LICENSES.chromium.html']) {
    expect(existsSync(join(unpacked, file)), file).toBe(true);
  }
  const licences = readFileSync(join(unpacked, 'resources', 'licences.txt'), 'utf8');
  const named = [...licences.matchAll(/^={100}\n(\S+)/gm)].map(([, name]) => name);
  const fonts = ['@fontsource/atkinson-hyperlegible-next', '@fontsource/lilita-one'];
  expect(named).toEqual(
    expect.arrayContaining([...fonts, 'konva', 'svelte', 'lowdb', 'zod', 'd3-array', 'ws', 'partysocket']),
  );
  expect(licences).toContain('SIL OPEN FONT LICENSE');
  // A global install gets no development dependencies, and could not build an app that bundled one.
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(named.filter((name) => name in devDependencies)).toEqual([]);

  const packed = listPackage(join(unpacked, 'resources', 'app.asar'), { isPack: false });
  expect(packed).toContain('/build/icons/256x256.png');
  expect(packed).toContain('/out/phone/index.html');
  expect(packed.filter((path) => /node_modules|\.(ts|svelte|map)$/.test(path))).toEqual([]);
});

test('the archive starts with its sandbox, and refuses to without', async () => {
  needsConfinement();
  const app = new PackagedApp(join(unpacked, COMMAND), join(scratch, 'archive-home'));
  try {
    const refused = app.launchToFail('--no-sandbox');
    await expect.poll(refused.output).toContain('does not run without its sandbox');
    await expect(() => {
      spawnSync('xdotool', ['key', 'Return']);
      expect(refused.exitCode()).toBe(1);
    }).toPass({ timeout: 20_000 });
    expect(existsSync(join(app.folder, 'window.json'))).toBe(false);

    await app.start();
    expect((await app.confinement()).windowsSandboxed).toEqual([true]);
  } finally {
    await app.close();
  }
});

test('the deb has a menu entry for campaign files, and a sandbox where user namespaces are denied', async () => {
  const entry = readFileSync(join(root, `usr/share/applications/${COMMAND}.desktop`), 'utf8');
  const types = readFileSync(join(root, `usr/share/mime/packages/${COMMAND}.xml`), 'utf8');
  expect(entry).toContain(`\nExec=${COMMAND} %U\n`);
  expect(entry).toContain(`\nMimeType=${/type="(.+)"/.exec(types)[1]};\n`);
  expect(types).toContain('*.sorcampaign');
  expect(existsSync(join(root, `usr/share/icons/hicolor/256x256/apps/${COMMAND}.png`))).toBe(true);
  expect(statSync(join(root, 'opt', COMMAND, 'chrome-sandbox')).mode & 0o7777).toBe(0o4755);

  // Only root can install a program that runs as root.
  if (process.getuid() !== 0) return;
  needsConfinement();
  const app = new PackagedApp(join(root, 'usr/bin', COMMAND), join(scratch, 'restricted-home'));
  try {
    await app.start('--disable-namespace-sandbox');
    expect((await app.confinement()).windowsSandboxed).toEqual([true]);
  } finally {
    await app.close();
  }
});

test('an ordinary user plays an evening from the installed deb, sandboxed and with no network', async () => {
  needsConfinement();
  test.setTimeout(240_000);

  const app = new PackagedApp(join(root, 'usr/bin', COMMAND), join(scratch, 'home'));
  const [battle, scuffle, lab] = [new BattlePage(app), new ScufflePage(app), new LabPage(app)];
  try {
    await app.start();
    const tv = await app.openTv();
    expect(await app.confinement()).toEqual({
      isOrdinaryUser: true,
      hasOwnNetwork: true,
      windowsSandboxed: [true, true],
    });

    await test.step('a scuffle', async () => {
      await scuffle.startExample();
      await app.press('t', ...'315264');
      await expect(scuffle.up).toHaveText('Quinn is Pinned Down');
      await app.press('1', '7', '5');
      await expect(tv.getByTestId('tv-attempt')).toContainText('Success', { ignoreCase: true });
      await app.press('Enter');
      await expect(scuffle.up).toHaveText('Sandy is Pinned Down');
      await scuffle.home();
    });

    await test.step('a simulation, in worker threads', async () => {
      await lab.open();
      await lab.run();
      const { red, draw, blue } = await lab.counts();
      expect(red + draw + blue).toBe(200);
    });

    await test.step('a battle on a map, with the TV', async () => {
      const editor = new ScenarioPage(app);
      await editor.edit('Market Day at Tolliver');
      await new MapsPage(app).importOutpost();
      await editor.done();
      await battle.startWith('ready');
      await app.press('6', '1');
      await battle.draw('9C');
      await battle.move([21, 13], [21, 20]);
      await battle.draw('9D');
      await battle.declare([41, 47], [21, 20]);
      await app.press('2', '1');
      await expect(app.log).toContainText('Blue’s Colony Rifles hit Red’s Colony Rifles for 3');
      await battle.leaveToChance();
      await expect.poll(() => quarterAt(tv, 8, 38)).toBe('sw');
    });

    await test.step('restart and resume', async () => {
      await app.saved();
      const played = await app.log.getByRole('listitem').allInnerTexts();
      await app.crashAndResume();
      await expect(app.log.getByRole('listitem')).toHaveText(played, { useInnerText: true });
    });

    await test.step('a campaign file opens, in the running app and at launch', async () => {
      const file = join(scratch, 'home', 'Friday night.sorcampaign');
      copyFileSync(ARCHIVE, file);
      await app.launchAgain('Friday night.sorcampaign');
      await expect(app.page.getByTestId('campaign-notice')).toContainText('Imported');
      await app.kill();
      await app.start(file);
      await expect(app.page.getByTestId('campaign-notice')).toContainText('It is a copy');
    });
    expect(app.errors).toEqual([]);
    expect(existsSync(join(app.folder, 'logs', 'errors.log'))).toBe(false);
  } finally {
    await app.close();
  }
});
