import { expect, type Page } from '@playwright/test';
import type { App } from './app';

/** The console's scuffle screens, and the crew on the home screen. */
export class ScufflePage {
  constructor(private readonly app: App) {}

  get page() {
    return this.app.page;
  }

  /** "Jimmy is Trading Blows". */
  get up() {
    return this.page.getByTestId('up');
  }

  get rung() {
    return this.page.getByRole('group', { name: 'Difficulty' }).getByRole('button', { pressed: true });
  }

  /** The opponents, the threats and "Nothing", of which the one that is faced is pressed. */
  get facing() {
    return this.page.getByRole('group', { name: 'Facing' });
  }

  get outcome() {
    return this.page.getByTestId('outcome');
  }

  get heat() {
    return this.page.getByRole('textbox', { name: 'Heat', exact: true });
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  /** A hero's, opponent's or threat's card, on the console or on the TV. */
  card(name: string, page: Page = this.page) {
    return page.locator(`[data-name="${name}"]`);
  }

  async expectGumption(name: string, gumption: string, page: Page = this.page) {
    await expect(this.card(name, page).getByTestId('stars')).toHaveAttribute('aria-label', `Gumption ${gumption}`);
  }

  step(name: string) {
    return this.page.getByRole('group', { name: 'Steps' }).getByRole('button', { name });
  }

  async edit(name: string) {
    await this.card(name).getByRole('button', { name, exact: true }).click();
  }

  /** From the home screen, which itself offers the example only until the campaign has a game. */
  async startExample() {
    const [example, fresh] = [this.app.button('Try the example'), this.app.button('New scuffle')];
    await fresh.waitFor();
    if (!(await example.isVisible())) await fresh.click();
    await example.click();
    await this.page.getByTestId('outlook').waitFor();
  }

  async type(label: string, text: string) {
    const field = this.page.getByLabel(label, { exact: true });
    await field.fill(text);
    await field.press('Enter');
  }

  /** On the New scuffle screen. */
  async addHeroes(...names: string[]) {
    for (const name of names) {
      await this.type('A new hero', name);
      await this.page.getByRole('checkbox', { name }).waitFor();
    }
  }

  /** Types an opponent into whichever quick form is on the screen. */
  async addOpponent(name: string, gumption: number, harm: number) {
    await this.page.getByRole('textbox', { name: 'Opponent' }).fill(name);
    await this.app.press('Tab', ...`${gumption}`, 'Tab', ...`${harm}`, 'Enter');
    await this.card(name).waitFor();
  }

  async begin() {
    await this.app.button('Start the scuffle').click();
    await this.page.getByTestId('outlook').waitFor();
  }

  async home() {
    await this.app.button('Home').click();
    await this.page.getByTestId('home').waitFor();
  }
}
