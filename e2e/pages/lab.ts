import { expect } from '@playwright/test';
import type { App } from './app';

/** The lab's screen. */
export class LabPage {
  constructor(private readonly app: Pick<App, 'page'>) {}

  get page() {
    return this.app.page;
  }

  get results() {
    return this.page.getByTestId('lab-results');
  }

  get scenario() {
    return this.page.getByLabel('Scenario', { exact: true });
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  plot(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** From any screen that has the row of places. */
  async open(scenario?: string) {
    await this.button('Lab').click();
    await expect(this.button(/^Run/)).toBeEnabled();
    if (scenario === undefined) return;
    await this.scenario.selectOption({ label: scenario });
    await expect(this.button('Home')).toContainText(scenario);
  }

  /** An option, or who goes first. */
  async addChange(label: string) {
    await this.button('Add a change').click();
    await this.page.getByRole('dialog').getByRole('button', { name: label }).click();
    await this.button('Done').click();
  }

  async start() {
    await this.button(/^Run/).click();
    await expect(this.results).toHaveAttribute('data-state', 'running');
  }

  /** Runs as many battles as are chosen, 200 at first, and waits for the last. */
  async run() {
    await this.start();
    await expect(this.results).not.toHaveAttribute('data-state', 'running', { timeout: 60_000 });
    await expect(this.results).toHaveAttribute('data-state', 'done');
  }

  /** Starts a long run with one change and cancels it, which is enough for the change to be offered. */
  async tryBriefly(scenario: string, change: string) {
    await this.open(scenario);
    await this.addChange(change);
    await this.button('10,000').click();
    await this.start();
    await this.button('Cancel').click();
    await expect(this.plot('Verdict')).toContainText('then cancelled');
  }

  async counts() {
    const count = async (outcome: string) =>
      Number((await this.page.getByTestId(`lab-${outcome}`).locator('b').innerText()).replaceAll(',', ''));
    return { red: await count('red'), draw: await count('draw'), blue: await count('blue') };
  }
}
