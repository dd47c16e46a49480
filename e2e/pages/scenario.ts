import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { App } from './app';
import type { Spot } from './battle';

/** The scenario editor, and the terrain tools that it shares with a battle's set-up. */
export class ScenarioPage {
  constructor(private readonly app: App) {}

  get page() {
    return this.app.page;
  }

  get board() {
    return this.page.locator('main [data-board]');
  }

  /** The properties of the chosen piece or wall. */
  get selection() {
    return this.page.getByTestId('selection');
  }

  /** The briefing and buttons of the scenario that is chosen in the gallery. */
  get chosen() {
    return this.page.getByRole('region', { name: 'The chosen scenario' });
  }

  card(name: string | RegExp) {
    return this.page.getByRole('listitem', { name, exact: true });
  }

  async startBlank() {
    await this.app.button('Scenarios').click();
    await this.app.button('New scenario').click();
    await this.board.waitFor();
  }

  /** On the Scenarios screen, chooses one and presses one of its buttons, such as "Export". */
  async use(name: string | RegExp, action: string) {
    await this.card(name).getByRole('button').click();
    await this.chosen.getByRole('button', { name: action }).click();
  }

  /** Opens the editor on a scenario, or on a copy of a ready-made one. */
  async edit(name: string | RegExp) {
    await this.app.button(/^Scenarios$/).click();
    await this.use(name, 'Edit');
    await this.board.waitFor();
  }

  /** The library's one scenario, as it is on disk. */
  saved() {
    const folder = join(this.app.folder, 'library', 'scenarios');
    const [file] = readdirSync(folder).filter((name) => /^[^.]+\.json$/.test(name));
    return JSON.parse(readFileSync(join(folder, file), 'utf8')).item;
  }

  async tab(name: string) {
    await this.page.getByRole('navigation', { name: 'Parts of the scenario' }).getByRole('button', { name }).click();
  }

  async rename(name: string) {
    await this.board.waitFor();
    // The name shows when nothing is chosen.
    await this.app.press('Escape', 'Escape');
    await this.fill('Scenario name', name);
  }

  async fill(label: string, value: string) {
    await this.page.getByLabel(label, { exact: true }).fill(value);
    await this.app.press('Enter');
  }

  async pointAt([x, y]: Spot) {
    await this.app.keysDone();
    const [left, top] = await this.board.evaluate(
      (board: HTMLElement, [across, down]) => {
        const box = board.getBoundingClientRect();
        const { originX, originY, scale } = board.dataset;
        return [box.left + Number(originX) + across * Number(scale), box.top + Number(originY) + down * Number(scale)];
      },
      [x, y],
    );
    await this.page.mouse.move(left, top, { steps: 2 });
  }

  async click(...spots: Spot[]) {
    for (const spot of spots) {
      await this.pointAt(spot);
      await this.page.mouse.down();
      await this.page.mouse.up();
    }
  }

  async drag(from: Spot, to: Spot) {
    await this.pointAt(from);
    await this.page.mouse.down();
    await this.pointAt(to);
    await this.page.mouse.up();
  }

  /** Picks a kind, such as "Town", from the palette and puts it down. It is then the selection. */
  async stamp(kind: string, at: Spot) {
    await this.page
      .getByRole('group', { name: 'Terrain to place' })
      .getByRole('button', { name: new RegExp(`^${kind}`) })
      .click();
    await this.click(at);
  }

  /** Presses one of the selection's switches, such as "Objective" or "Rough". */
  async set(property: string) {
    const button = this.selection.getByRole('button', { name: property, exact: true });
    await button.click();
    await expect(button).toHaveAttribute('aria-pressed', 'true');
  }

  /** Leaves the editor for the Scenarios screen, where this one is chosen. */
  async done() {
    await this.page.getByRole('button', { name: 'Done', exact: true }).click();
  }
}
