import type { Page } from '@playwright/test';
import type { App } from './pages/app';
import { expect, test } from './pages/fixtures';
import { watchLettering } from './pages/tv';

/** The players' real deck. Hearts and sevens set off events. */
const CARDS = ['9C', '8D', '4H', '6S', '7C', 'KD', 'QC', '9H', 'AS', '8C'];

const numbersIn = (text: string) => Array.from(text.matchAll(/\d+/g), Number);

/** Two players who see only the TV, and a referee who types what they say. Nothing is read from the console. */
class Sofa {
  readonly orders: string[] = [];
  private dice = 0;

  constructor(
    private readonly app: App,
    private readonly tv: Page,
  ) {}

  part(id: string) {
    return this.tv.getByTestId(`tv-${id}`);
  }

  /** The words of a part of the TV, or nothing if it is not there. */
  async read(id: string) {
    return (await this.part(id).allTextContents()).join(' ').replace(/\s+/g, ' ');
  }

  /** What the TV asks for, once the dice and the shots have landed. */
  private question() {
    return this.part('choices').textContent();
  }

  /** The square in which the board has a name, by the nearest letter and number along its edges. */
  private async squareOf(name: string) {
    const read = () => this.tv.evaluate(() => window.lettering);
    await expect.poll(read).toHaveProperty(name);
    const lettering = await read();
    const nearest = (pattern: RegExp, axis: number) => {
      const off = (text: string) => Math.abs(lettering[text][axis] - lettering[name][axis]);
      return Object.keys(lettering)
        .filter((text) => pattern.test(text))
        .sort((a, b) => off(a) - off(b))[0];
    };
    return nearest(/^[A-Z]$/, 0) + nearest(/^\d+$/, 1);
  }

  /** Types something, and waits for the TV to answer. */
  async say(keys: string) {
    const picture = () => this.tv.locator('main').innerHTML();
    const before = await picture();
    await this.app.page.keyboard.type(keys);
    await this.app.saved();
    await expect.poll(picture, { intervals: [20], message: `the TV after “${keys}”` }).not.toBe(before);
  }

  /** Rolls real dice and takes first options, until the TV asks for a card or an action. */
  async answerQuestions() {
    for (let asked = await this.question(); !/Draw a card|Pass/.test(asked); asked = await this.question()) {
      const [key] = await this.part('option').locator('kbd').allTextContents();
      if (!key) expect(asked).toMatch(/Roll/i);
      await this.say(key?.toLowerCase() ?? String(3 + (this.dice++ % 2)));
    }
  }

  /** Attacks if it can and otherwise makes for the objective, and clears its tokens once half of the force has them. */
  async act(turn: number) {
    const [movers, freed] = await Promise.all(
      ['move', 'clear'].map(async (id) => numbersIn(await this.read(`choice-${id}`))),
    );
    const [attack] = (await this.read('choice-attack')).split(';');
    if (freed.length >= 3) await this.order('clear');
    else if (attack && turn > 2) await this.attack(attack);
    else await this.move(movers[0], await this.squareOf('Objective'));
  }

  private async order(words: string) {
    this.orders.push(words);
    await this.say(`/${words}\n`);
  }

  /** `offer` is "2 3 with 1 or 4". */
  private async attack(offer: string) {
    const [[target], [attacker]] = offer.split('with').map(numbersIn);
    await this.order(`${attacker} x ${target}`);
    await expect(this.part('odds')).toBeVisible();
    await expect(this.part('refusal')).toHaveCount(0);
  }

  private async move(unit: number, reference: string) {
    await this.order(`${unit} ${reference}`);
    await expect(this.part('order')).toContainText(/Move to [A-L]\d+\?/);
    await expect(this.part('refusal')).toHaveCount(0);
    const length = await this.read('move-length');
    await this.say('\n');
    await expect(this.part('headline')).toContainText(`moved ${length.trim()}`);
  }
}

test('ten turns are played from what the TV shows, by number and reference', async ({ app, battle }) => {
  await battle.start('Market Day at Tolliver');
  await app.electron.context().addInitScript(watchLettering);
  const tv = await app.openTv();
  const sofa = new Sofa(app, tv);
  await sofa.part('choices').waitFor();
  await sofa.say('6');
  await sofa.say('1');

  for (const [index, card] of CARDS.entries()) {
    const turn = index + 1;
    await expect(sofa.part('turn')).toContainText(new RegExp(`Turn ${turn}(?!\\d)`));
    await expect(sofa.part('choices')).toContainText(`Your turn, ${turn % 2 === 1 ? 'Red' : 'Blue'}`);
    await sofa.say(card);
    await sofa.answerQuestions();
    await sofa.act(turn);
    await sofa.answerQuestions();
  }

  await expect(sofa.part('turn')).toContainText('Turn 11');
  // Each order was taken as it was given, and nothing had to be allowed anyway.
  const { entries } = app.savedGame();
  const actions = entries.map(({ command }) => command.do).filter((name) => /^(move|attack|clear|pass)/.test(name));
  const meant = sofa.orders.map((words) =>
    words === 'clear' ? 'clear-yellow' : words.includes('x') ? 'attack' : 'move',
  );
  expect(actions).toEqual(meant);
  expect(actions).toHaveLength(10);
  expect(new Set(actions)).toEqual(new Set(['move', 'attack', 'clear-yellow']));
  expect(entries.flatMap(({ waived }) => waived)).toEqual([]);
});
