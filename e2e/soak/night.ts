import { expect } from '@playwright/test';
import { footprintOf, pssOf } from '../bench/driving/footprint';
import { App, plugTvIn, setTvOutput } from '../pages/app';

const SETTLE_MS = 2000;
/** More than one, so that nothing is weighed that was only waiting for a finaliser. */
const GC_PASSES = 3;

/** The app through a long night: it can be taken to any screen, restarted, unplugged and weighed. */
export class Night extends App {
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
    await this.press('F5');
    return this;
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
    await this.goHome();
    for (const name of buttons) await this.button(name).first().click();
  }

  async replug() {
    setTvOutput('--off');
    await this.page.waitForTimeout(500);
    plugTvIn();
    await this.page.waitForTimeout(500);
  }

  async restart(how: 'kill' | 'quit') {
    await (how === 'kill' ? this.kill() : this.close());
    await this.start();
  }

  /** The state that every weighing is made in: the lab at rest, and a fresh battle on the console and on the whole TV. */
  async #standStill() {
    const ask = (name: string, request = {}) =>
      this.page.evaluate(([name, request]) => window.referee.request(name, request).then(JSON.parse), [name, request]);
    if ((await ask('lab.open')).value.run) await ask('lab.cancel');
    await this.visit(['Two players']);
    await this.page.getByTestId('turn').waitFor();
    for (const name of [/^Freeze$/, /^Black out$/]) {
      if ((await this.button(name).getAttribute('aria-pressed')) === 'true') await this.button(name).click();
    }
    const { displays } = (await ask('tv.state')).value;
    await ask('tv.choose', { display: displays.find(({ role }) => role !== 'console').id });
    await ask('tv.show', { kind: 'game' });
    await expect.poll(async () => (await ask('status')).value.tv).toBe('full-screen');
  }

  /** Memory in megabytes, with the garbage collected. */
  async weigh() {
    await this.#standStill();
    await this.page.waitForTimeout(2 * SETTLE_MS);
    for (let pass = 0; pass < GC_PASSES; pass++) for (const page of this.electron.windows()) await page.requestGC();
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
