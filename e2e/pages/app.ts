import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test';
import { delayReplies } from './late-replies';
import { steadyEvaluate } from './steady-evaluate';

const QUIT_MS = 30_000;
const REPLY_DELAY_MS = Number(process.env.SOR_REPLY_DELAY_MS ?? 0);
const KEYS_HELD = 'html[data-keys-held]';

const newDataFolder = () => mkdtempSync(join(tmpdir(), 'space-opera-referee-'));

/** Changes the virtual TV's output. Until the outputs are probed again, it counts as disconnected. */
export function setTvOutput(...settings: string[]) {
  execFileSync('xrandr', ['--output', 'DUMMY1', ...settings]);
  execFileSync('xrandr', ['--query']);
}
export const plugTvIn = () => setTvOutput('--mode', 'tv', '--pos', '1366x0');

/** The real app on a real data folder. It can be killed and started again. */
export class App {
  electron!: ElectronApplication;
  page!: Page;
  /** The app's environment, if not the test's own. */
  env?: Record<string, string>;
  /** Whether clicks and checks on the console wait for the keys before them. Whatever is timed goes without. */
  clicksWait = false;
  /** What either window has thrown or logged as an error. */
  readonly errors: string[] = [];

  constructor(readonly folder = newDataFolder()) {}

  async start(...args: string[]) {
    this.electron = await _electron.launch({
      executablePath: process.env.SOR_ELECTRON_PATH,
      env: this.env,
      args: ['.', `--user-data-dir=${this.folder}`, ...args],
    });
    steadyEvaluate(this.electron);
    this.page = this.watch(await this.electron.firstWindow());
    await this.page.getByTestId('home').waitFor();
    if (this.clicksWait) await this.page.addLocatorHandler(this.page.locator(KEYS_HELD), async () => undefined);
    if (REPLY_DELAY_MS > 0) await delayReplies(this.electron, REPLY_DELAY_MS);
    return this;
  }

  /** For the mouse, and for reading the page, which do not wait for earlier keys as a locator's actions do. */
  async keysDone() {
    if (this.clicksWait) await this.page.locator(KEYS_HELD).waitFor({ state: 'detached' });
  }

  /** As a power cut would: nothing gets to run first. */
  async kill() {
    const closed = this.electron.waitForEvent('close');
    const pid = await this.electron.evaluate(() => process.pid);
    process.kill(pid, 'SIGKILL');
    await closed;
  }

  async close() {
    const closed = this.electron?.close().catch(() => undefined);
    if ((await Promise.race([closed, wait(QUIT_MS, 'stuck', { ref: false })])) !== 'stuck') return;
    this.electron.process().kill('SIGKILL');
    throw new Error(`The app did not quit. Its log says: ${this.errorLog() || 'nothing.'}`);
  }

  errorLog() {
    const file = join(this.folder, 'logs', 'errors.log');
    return existsSync(file) ? readFileSync(file, 'utf8') : '';
  }

  /** Kills the app once it says that it has saved, starts it again and resumes with one key. */
  async crashAndResume() {
    await this.saved();
    await this.kill();
    await this.start();
    await this.page.keyboard.press('Enter');
    await this.page.getByTestId('log').waitFor();
  }

  async saved() {
    // Requests queue, so any step that is on its way has been answered by then.
    await this.page.evaluate(() => window.referee.request('status', {}));
    await expect(this.page.getByTestId('save')).toHaveText('Saved');
  }

  openTv() {
    return this.tvAfter(() => this.page.keyboard.press('F5'));
  }

  /** Pulls the cable of the display that the TV is on, and waits until the console says so. */
  async unplugTv() {
    setTvOutput('--off');
    await this.button('Unplugged').waitFor();
  }

  /** Gives the TV's new window. */
  replugTv() {
    return this.tvAfter(plugTvIn);
  }

  /** The TV's window that something opens. */
  async tvAfter(opening: () => unknown) {
    const opened = this.electron.waitForEvent('window');
    await opening();
    const tv = this.watch(await opened);
    await tv.waitForLoadState();
    return tv;
  }

  /** Each window's place, and the display that it is on. */
  windows() {
    return this.electron.evaluate(({ BrowserWindow, screen }) =>
      BrowserWindow.getAllWindows()
        .sort((a, b) => a.id - b.id)
        .map((window) => ({
          bounds: window.getBounds(),
          fullScreen: window.isFullScreen(),
          focused: window.isFocused(),
          display: screen.getDisplayMatching(window.getBounds()).bounds,
        })),
    );
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name });
  }

  get log() {
    return this.page.getByTestId('log');
  }

  get lastLine() {
    return this.log.getByRole('listitem').last();
  }

  get refusal() {
    return this.page.getByTestId('refusal');
  }

  /** The paths of every game's file. */
  gameFiles() {
    const files = readdirSync(join(this.folder, 'campaigns'), { recursive: true, encoding: 'utf8' });
    return files.filter((file) => /games.[^.]+\.json$/.test(file)).map((file) => join(this.folder, 'campaigns', file));
  }

  /** The one game's file, as it is on disk. */
  savedGame() {
    const [file, ...others] = this.gameFiles();
    expect(others).toEqual([]);
    return JSON.parse(readFileSync(file, 'utf8'));
  }

  protected watch(page: Page) {
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    return page;
  }
}
