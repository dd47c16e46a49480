import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect, test } from '@playwright/test';
import { BattlePage } from './pages/battle';
import { LabPage } from './pages/lab';
import { MapsPage, quarterAt } from './pages/maps';
import { PackagedApp, whyUnconfinable } from './pages/packaged-app';
import { ScufflePage } from './pages/scuffle';

const FUSE_STATES = { 48: 'off', 49: 'on' };
const ARCHIVE = 'electron/storage/testing/format-1.sorcampaign';

let scratch: string;
let installed: string;

test.skip(process.platform !== 'linux', 'The archive is built for Linux only.');

test.beforeAll(() => {
  test.setTimeout(300_000);
  scratch = mkdtempSync(join(tmpdir(), 'sor-packaged-'));
  chmodSync(scratch, 0o755);
  const dist = join(scratch, 'dist');
  execFileSync(process.execPath, ['build/commands/package.mjs', `--out=${dist}`], { stdio: 'pipe' });
  const archive = readdirSync(dist).find((name) => name.endsWith('.tar.gz'));
  execFileSync('tar', ['-xzf', join(dist, archive), '-C', scratch]);
  rmSync(dist, { recursive: true });
  installed = join(scratch, archive.replace('.tar.gz', ''));
});

test.afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

test('the archive has its fuses set, the licences of what it bundles, and no sources', async () => {
  const wire = await getCurrentFuseWire(join(installed, 'space-opera-referee'));
  const fuses = {
    RunAsNode: 'off',
    EnableNodeOptionsEnvironmentVariable: 'off',
    EnableNodeCliInspectArguments: 'off',
    OnlyLoadAppFromAsar: 'on',
    EnableEmbeddedAsarIntegrityValidation: 'on',
  };
  for (const [name, state] of Object.entries(fuses)) expect(FUSE_STATES[wire[FuseV1Options[name]]], name).toBe(state);

  for (const file of ['LICENSE.electron.txt', 'LICENSES.chromium.html']) {
    expect(existsSync(join(installed, file)), file).toBe(true);
  }
  const licences = readFileSync(join(installed, 'resources', 'licences.txt'), 'utf8');
  const named = [...licences.matchAll(/^={100}\n(\S+)/gm)].map(([, name]) => name);
  const fonts = ['@fontsource/atkinson-hyperlegible-next', '@fontsource/lilita-one'];
  expect(named).toEqual(expect.arrayContaining([...fonts, 'konva', 'svelte', 'lowdb', 'zod', 'd3-array']));
  expect(licences).toContain('SIL OPEN FONT LICENSE');
  // A global install gets no development dependencies, and could not build an app that bundled one.
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(named.filter((name) => name in devDependencies)).toEqual([]);

  const packed = listPackage(join(installed, 'resources', 'app.asar'), { isPack: false });
  expect(packed).toContain('/build/icons/256x256.png');
  expect(packed.filter((path) => /node_modules|\.(ts|svelte|map)$/.test(path))).toEqual([]);
});

test('an ordinary user plays an evening from the archive, sandboxed and with no network', async () => {
  const obstacle = whyUnconfinable();
  if (obstacle) console.warn(`NOT TESTED: the packaged app was not run. ${obstacle}`);
  test.skip(obstacle !== null, obstacle);
  test.setTimeout(240_000);

  const app = new PackagedApp(join(installed, 'space-opera-referee'), join(scratch, 'home'));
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
      await app.button('Scenarios').click();
      await app.page.getByRole('listitem', { name: 'Market Day' }).getByRole('button', { name: 'Edit a copy' }).click();
      await new MapsPage(app).importOutpost();
      await app.button('Play this scenario').click();
      await app.button('Play with these armies').click();
      await battle.turn.waitFor();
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
