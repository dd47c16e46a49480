import { expect } from '@playwright/test';
import type { App } from './app';

export type Spot = readonly [number, number];

const FORCES = { ready: 'Ready-made armies', standing: 'Standing armies', picked: 'The players' };

const literally = (text: string) => text.replace(/[()+.]/g, '\\$&');

/** The console's battle screen, driven as a referee would: by mouse on the board, and by keys. */
export class BattlePage {
  constructor(private readonly app: App) {}

  get page() {
    return this.app.page;
  }

  get turn() {
    return this.page.getByTestId('turn');
  }

  get phase() {
    return this.page.locator('[aria-current=step]');
  }

  row(id: string) {
    return this.page.locator(`[data-figure=${id}]`);
  }

  /** All that a unit's row says, as a screen reader has it. */
  async expectUnit(id: string, facts: string | RegExp) {
    await expect(this.row(id)).toHaveAccessibleName(
      typeof facts === 'string' ? new RegExp(`: ${literally(facts)}(\\.|$)`) : facts,
    );
  }

  /** One of the parts of the right-hand panel. */
  panel(name: string) {
    return this.page.getByTestId(name);
  }

  /** From the home screen. */
  async chooseTable(name: string) {
    await this.app.button('New battle').click();
    await this.app.button(name).first().click();
  }

  /** Starts the scenario that is chosen. */
  async startWith(forces: keyof typeof FORCES) {
    await this.page.getByRole('radio', { name: FORCES[forces] }).check();
    await this.app.button('Start the battle').click();
    await this.turn.waitFor();
  }

  /** Starts on a ready-made table with its own armies. */
  async start(table: string) {
    await this.chooseTable(table);
    await this.startWith('ready');
  }

  /** During set-up, drags a troop from the roster onto the table. */
  async recruit(name: string, at: Spot) {
    await this.app.button(`Add ${name}`).waitFor();
    const rows = this.page.locator('[data-figure]');
    const before = await rows.count();
    await this.app.button(`Add ${name}`).hover();
    await this.page.mouse.down();
    await this.pointAt(at);
    await this.page.mouse.up();
    await expect(rows).toHaveCount(before + 1);
  }

  /** Starts a Pitched Battle, gives Red the first turn and draws a card that triggers nothing. */
  async startAsRed(table = 'Market Day at Tolliver') {
    await this.start(table);
    await this.app.press('6', '1');
    await this.draw('9C');
  }

  async draw(card: string) {
    await expect(this.phase).toHaveText('Event');
    await this.app.press(...card);
    await expect(this.phase).toHaveText('Action');
  }

  /** Lets the app draw and roll, and takes the first of any choice, until a side is to act. Gives each question's title. */
  async leaveToChance() {
    const asking = () =>
      this.page.evaluate(() => {
        const question = document.querySelector('[data-testid=question]');
        if (!question) return null;
        // One tied dice-off looks like the next, but for the dice that are in.
        const dice = document.querySelectorAll('[data-testid=last-roll] button').length;
        const title = question.querySelector('h3')?.textContent;
        return { title, dice, text: question.textContent, choice: question.querySelector('button') !== null };
      });
    const titles = [];
    for (let asked = await asking(); asked; asked = await asking()) {
      titles.push(asked.title);
      if (asked.choice) await this.panel('question').getByRole('button').first().click();
      else await this.app.press('Space');
      await expect.poll(asking, { intervals: [20] }).not.toEqual(asked);
    }
    return titles;
  }

  /** Where a point of the table is in the window. */
  async pixel([x, y]: Spot) {
    await this.app.keysDone();
    const board = this.page.locator('[data-board]');
    await expect.poll(async () => Number(await board.getAttribute('data-scale'))).toBeGreaterThan(1);
    return board.evaluate(
      (element, at) => {
        const { left, top } = element.getBoundingClientRect();
        const { originX, originY, scale } = element.dataset;
        return [left + Number(originX) + at.x * Number(scale), top + Number(originY) + at.y * Number(scale)] as const;
      },
      { x, y },
    );
  }

  async click(at: Spot, button: 'left' | 'right' = 'left') {
    await this.page.mouse.click(...(await this.pixel(at)), { button });
  }

  async pointAt(at: Spot) {
    await this.page.mouse.move(...(await this.pixel(at)), { steps: 3 });
  }

  /** Picks a unit up and carries it through waypoints to the last spot, still holding it. */
  async carry(from: Spot, ...path: Spot[]) {
    await this.pointAt(from);
    await this.page.mouse.down();
    for (const [index, spot] of path.entries()) {
      if (index > 0) await this.app.press('w');
      await this.pointAt(spot);
    }
  }

  async drag(from: Spot, ...path: Spot[]) {
    await this.carry(from, ...path);
    await this.page.mouse.up();
  }

  /** Moves a unit, and waits for the action to be over. */
  async move(from: Spot, ...path: Spot[]) {
    await this.drag(from, ...path);
    await this.actionDone();
  }

  /** Types an order. A move is left as a ghost, and an attack waits for its dice. */
  async order(words: string) {
    await this.page.keyboard.type(`/${words}\n`);
  }

  async actionDone() {
    await expect(this.phase.filter({ hasText: 'Action' })).toHaveCount(0);
    await expect(this.panel('move-length')).toHaveCount(0);
  }

  /** Puts a unit anywhere with the gavel. */
  async place(from: Spot, to: Spot) {
    await this.app.keysDone();
    const lines = await this.app.log.getByRole('listitem').filter({ hasText: 'placed' }).count();
    await this.app.press('g');
    await this.drag(from, to);
    await expect(this.app.log.getByRole('listitem').filter({ hasText: 'placed' })).toHaveCount(lines + 1);
    await this.app.press('g');
    await expect(this.panel('tool')).toHaveCount(0);
  }

  /** Chooses one thing from the menu under the turn's name. */
  async rule(choice: string | RegExp) {
    await this.turn.click();
    await this.page.getByRole('dialog').getByRole('button', { name: choice }).click();
  }

  /** Right-clicks a unit's row and chooses one thing. */
  async edit(id: string, choice: string) {
    const lines = this.app.log.getByRole('listitem').filter({ hasText: 'Referee' });
    await this.app.keysDone();
    const before = await lines.count();
    await this.row(id).click({ button: 'right' });
    await this.page.getByRole('dialog').getByRole('button', { name: choice, exact: true }).click();
    await expect(lines).toHaveCount(before + 1);
  }

  /** Clicks the primary, the target and any supporters on the board. */
  async declare(primary: Spot, target: Spot, ...support: Spot[]) {
    await this.click(primary);
    await this.click(target);
    await this.page.getByTestId('attack').waitFor();
    for (const [index, spot] of support.entries()) {
      await this.click(spot);
      await expect(this.page.getByTestId('attack')).toContainText(`${index + 1} supporter`);
    }
  }
}
