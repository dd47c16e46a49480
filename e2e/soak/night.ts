import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Decoder } from '#shared/wire';
import { footprintOf, pssOf } from '../bench/driving/footprint';
import { App, plugTvIn, setTvOutput } from '../pages/app';
import { Secrets } from './secrets';

const SETTLE_MS = 2000;
/** More than one, so that nothing is weighed that was only waiting for a finaliser. */
const GC_PASSES = 3;

/** From the home screen to a battle with both armies on a ready-made table, never on a copy that the monkey has edited. */
export const BATTLE = ['New battle', /Market Day at Tolliver$/, 'Ready-made armies', 'Start the battle'];

/** Asks of the main process what `requestGC` asks of a page. */
async function collectGarbage() {
  const session = new (process.getBuiltinModule('inspector/promises').Session)();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
}

/** The app through a long night: it can be taken to any screen, restarted, unplugged and weighed. */
export class Night extends App {
  readonly secrets = new Secrets(this);

  async start() {
    await super.start();
    // Every native dialog is cancelled, and no other program is started.
    await this.electron.evaluate(({ dialog, shell }) => {
      dialog.showSaveDialog = async () => ({ canceled: true, filePath: '' });
      dialog.showOpenDialog = async () => ({ canceled: true, filePaths: [] });
      shell.openPath = async () => '';
    });
    // The debugger would keep a copy of every file that the page loads, in the page's own process.
    await this.page._connection.toImpl(this.page).delegate._mainFrameSession._client.send('Network.disable');
    this.page.on('filechooser', () => undefined);
    this.electron.on('window', (page) => this.watch(page));
    await this.secrets.listen();
    await this.press('F5');
    return this;
  }

  /** Asks the main process as the console would. */
  async ask(name: string, request = {}) {
    const text = await this.page.evaluate(([name, request]) => window.referee.request(name, request), [name, request]);
    const reply = new Decoder().decode(text);
    if (!reply.ok) throw new Error(`${name}: ${reply.error}`);
    return reply.value;
  }

  /** The console's own mark may be behind a dialog, or on another screen. */
  async saved() {
    await expect.poll(async () => (await this.ask('status')).save.is).toBe('saved');
  }

  async showSecrets() {
    if ((await this.ask('app.initialScreen')).viewer.is !== 'referee') await this.press('F9');
    await expect.poll(async () => (await this.ask('app.initialScreen')).viewer.is).toBe('referee');
  }

  /** All that either window has thrown, and the app's own log of errors. */
  get faults() {
    const logged = this.errorLog().split(/\n(?=\d{4}-)/);
    return [...this.errors, ...logged.filter(Boolean)];
  }

  async goHome() {
    await expect(async () => {
      await this.press('Escape');
      await this.page.getByRole('button', { name: 'Home', exact: true }).click({ timeout: 500 });
      await this.page.getByTestId('home').waitFor({ timeout: 2000 });
    }).toPass({ timeout: 30_000, intervals: [20] });
  }

  /** Goes home, and presses each of these in turn. */
  async visit(buttons: readonly (string | RegExp)[]) {
    const form = this.page.getByRole('complementary', { name: 'New battle' });
    // What the last random action began may still change the screen.
    await expect(async () => {
      await this.goHome();
      for (const name of buttons) await this.button(name).or(form.getByLabel(name)).first().click({ timeout: 8000 });
    })
      .toPass({ timeout: 30_000 })
      .catch(async (cause) => {
        const screen = await this.page.locator('body').ariaSnapshot();
        throw new Error(`The way to ${buttons.join(', ')} was lost at:\n${screen}`, { cause });
      });
  }

  async replug() {
    setTvOutput('--off');
    await this.page.waitForTimeout(500);
    plugTvIn();
    await this.page.waitForTimeout(500);
  }

  /** All that the referee has, with one game in full. It leaves no game open. */
  async #state(game?: { id: string }) {
    const { campaigns, campaign, party } = await this.ask('home');
    // A game in which nothing has been done may have no file yet.
    const isSaved = campaign?.games.some(({ id }) => id === game?.id);
    const lists = [];
    for (const name of ['armies.open', 'scuffle.shelf', 'scenario.list', 'roster.list'])
      lists.push(await this.ask(name));
    const scenarios = [];
    for (const { reference: id } of lists[2].offers)
      if (/^\d/.test(id)) scenarios.push(await this.ask('scenario.open', { id }));
    return { campaigns, campaign, party, lists, scenarios, isSaved };
  }

  async #playOf({ id }: { id: string }) {
    const { play, view } = await this.ask('game.open', { id });
    await this.ask('home');
    return { play, view };
  }

  /** Everything must be the same afterwards. */
  async restart(how: 'kill' | 'quit') {
    await this.page.evaluate(() => document.activeElement?.blur());
    await this.showSecrets();
    // The computer would play on between the looking and the kill.
    if ((await this.ask('app.initialScreen')).opened?.computer) await this.goHome();
    const { opened } = await this.ask('app.initialScreen');
    const before = await this.#state(opened);
    await this.saved();
    await this.secrets.search('going home');
    await (how === 'kill' ? this.kill() : this.close());
    await this.start();
    expect.soft(await this.#state(opened), `After a ${how}`).toEqual(before);
    if (before.isSaved) expect.soft(await this.#playOf(opened)).toEqual({ play: opened.play, view: opened.view });
  }

  /** Exports the campaign and imports it, by the buttons. Play goes on in the copy, which must equal the original. */
  async exportAndImport() {
    await this.goHome();
    await this.showSecrets();
    const holding = async () => {
      const {
        campaigns,
        campaign: { id, name, ...campaign },
        lists: [{ campaign: named, ...armies }, ...lists],
        ...rest
      } = await this.#state();
      return { campaign, armies, lists, ...rest };
    };
    const before = await holding();
    await this.electron.evaluate(
      ({ dialog }, filePath) => {
        const { showSaveDialog, showOpenDialog } = dialog;
        dialog.showSaveDialog = async () => ((dialog.showSaveDialog = showSaveDialog), { canceled: false, filePath });
        dialog.showOpenDialog = async () => (
          (dialog.showOpenDialog = showOpenDialog),
          { canceled: false, filePaths: [filePath] }
        );
      },
      join(this.folder, 'night.sorcampaign'),
    );
    const notice = this.page.getByTestId('campaign-notice');
    for (const word of ['Export', 'Import']) {
      await this.button(new RegExp(`^${word}$`)).click();
      await expect(notice).toContainText(`${word}ed`, { timeout: 60_000 });
      await expect.soft(notice).toHaveRole('status');
    }
    expect.soft(await holding(), 'After an export and an import').toEqual(before);
  }

  /** The state that every weighing is made in: the lab at rest, the sound on, and a fresh battle on both screens. */
  async #standStill() {
    const ask = this.ask.bind(this);
    await this.showSecrets();
    if ((await ask('lab.open')).run) await ask('lab.cancel');
    await this.visit(BATTLE);
    await this.page.getByTestId('turn').waitFor();
    for (const name of [/^Freeze$/, /^Black out$/]) {
      if ((await this.button(name).getAttribute('aria-pressed')) === 'true') await this.button(name).click();
    }
    // The first sound starts a process that stays, so each weighing makes one.
    const sound = this.button(/^Sound$/);
    if ((await sound.getAttribute('aria-pressed')) === 'false') await sound.click();
    await this.page.getByLabel('Volume').dispatchEvent('change');
    const { displays } = await ask('tv.state');
    await ask('tv.choose', { display: displays.find(({ role }) => role !== 'console').id });
    await ask('tv.show', { kind: 'game' });
    await expect.poll(async () => (await ask('status')).tv).toBe('full-screen');
  }

  /** Memory in megabytes, with the garbage collected. */
  async weigh() {
    await this.#standStill();
    await this.page.waitForTimeout(2 * SETTLE_MS);
    for (let pass = 0; pass < GC_PASSES; pass++) {
      for (const page of this.electron.windows()) await page.requestGC();
      await this.electron.evaluate(collectGarbage);
    }
    await this.page.waitForTimeout(SETTLE_MS);
    const processes = await this.electron.evaluate(({ app }) => app.getAppMetrics());
    const parts = processes.map(({ type, pid }) => `${type} ${Math.round(pssOf(pid))}`);
    const heaps = await this.electron.evaluate(() => process.memoryUsage().heapUsed);
    const session = await this.page.context().newCDPSession(this.page);
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    const { nodes } = await session.send('Memory.getDOMCounters');
    await session.detach();
    console.log(`${parts.join(', ')} MB; heaps ${heaps >> 20} and ${usedSize >> 20} MB; ${nodes} nodes`);
    return footprintOf(await this.electron.evaluate(() => process.pid));
  }
}
