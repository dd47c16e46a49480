import { AxeBuilder } from '@axe-core/playwright';
import { chromium, expect, type Browser, type Page } from '@playwright/test';
import type { App } from './app';

const UPRIGHT = { width: 390, height: 780 };
const SIDEWAYS = { width: 780, height: 360 };

/** A real browser that can reach loopback and nothing else, under a name that gives it no secure context. */
export const openBrowser = () =>
  chromium.launch({
    executablePath: process.env.SOR_CHROMIUM,
    args: [
      '--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND',
      '--no-proxy-server',
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });

/** The console's list of players. */
export class Players {
  constructor(private readonly app: Pick<App, 'page'>) {}

  get panel() {
    return this.app.page.getByRole('dialog', { name: 'Players’ phones' });
  }

  row(name: string) {
    return this.panel.getByRole('listitem').filter({ hasText: name });
  }

  open() {
    return this.app.page.getByTestId('phones').click();
  }

  close() {
    return this.app.page.keyboard.press('Escape');
  }

  /** Leaves the panel open, and gives the address that it shows. */
  async invite() {
    await this.open();
    await this.panel.getByRole('button', { name: 'Invite players' }).click();
    return this.#url();
  }

  /** Gives the address that the panel then shows. */
  async chooseNetwork(host: string) {
    const picker = this.panel.getByLabel('Network');
    await picker.selectOption(await picker.getByRole('option', { name: host }).getAttribute('value'));
    await expect(this.panel.getByTestId('address')).toContainText(host);
    return this.#url();
  }

  async #url() {
    return `http://${await this.panel.getByTestId('address').innerText()}`;
  }

  admit(name: string) {
    return this.row(name).getByRole('button', { name: 'Admit' }).click();
  }
}

/** One player's device, with touch and a storage of its own. */
export class Phone {
  /** What its page has thrown. */
  readonly errors: string[] = [];
  /** Every message that it has been sent. */
  readonly heard: string[] = [];

  private constructor(readonly page: Page) {
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !message.text().includes('net::ERR_')) this.errors.push(message.text());
    });
    page.on('websocket', (line) => line.on('framereceived', ({ payload }) => this.heard.push(String(payload))));
  }

  static async open(browser: Browser, url: string) {
    const context = await browser.newContext({ viewport: UPRIGHT, hasTouch: true, isMobile: true });
    await context.addInitScript(() => {
      window.WebSocket = new Proxy(WebSocket, { construct: (real, [url]) => (window.line = new real(url)) });
    });
    const phone = new Phone(await context.newPage());
    await phone.page.goto(url);
    return phone;
  }

  /** Invites players, and seats a phone for each name in the side or hero that it asks for. */
  static async seatAll(browser: Browser, app: Pick<App, 'page'>, seats: Record<string, string>) {
    const players = new Players(app);
    const url = await players.invite();
    const phones: Phone[] = [];
    for (const [name, seat] of Object.entries(seats)) {
      const phone = await Phone.open(browser, url);
      await phone.join(name, seat);
      await players.admit(name);
      await phone.seat.getByRole('main').waitFor();
      phones.push(phone);
    }
    await players.close();
    return phones;
  }

  async join(name: string, seat?: string) {
    await this.page.getByLabel('Your name').fill(name);
    if (seat) await this.tap(seat);
    await this.tap('Ask to join');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  tap(name: string | RegExp) {
    return this.button(name).tap();
  }

  get seat() {
    return this.page.getByTestId('seat');
  }

  get refusal() {
    return this.page.getByTestId('refusal');
  }

  get waiting() {
    return this.page.getByTestId('waiting');
  }

  get lost() {
    return this.page.getByTestId('lost');
  }

  /** Takes it off the network while something is done, and waits until it is back. */
  async whileOffline(work: () => Promise<unknown>) {
    await this.page.context().setOffline(true);
    await this.page.evaluate(() => window.line.close());
    await this.lost.waitFor();
    await work();
    await this.page.context().setOffline(false);
    await this.lost.waitFor({ state: 'detached' });
  }

  /** axe finds nothing, and upright and sideways every target is 44 px or more and nothing runs off the side. */
  async expectUsable() {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
    for (const size of [SIDEWAYS, UPRIGHT]) {
      await this.page.setViewportSize(size);
      const faults = () =>
        this.page.locator('button, input, select, a, summary').evaluateAll((targets) =>
          targets
            .filter((target) => target.checkVisibility({ visibilityProperty: true }))
            .filter((target) => {
              const { width, height, left, right } = target.getBoundingClientRect();
              return Math.min(width, height) < 43.9 || left < 0 || right > innerWidth + 0.5;
            })
            .map((target) => target.outerHTML),
        );
      await expect.poll(faults).toEqual([]);
    }
  }
}
