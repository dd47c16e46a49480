import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Page } from '@playwright/test';
import { playEveryFeature } from '../electron/session/testing/every-feature';
import { expect, test } from './pages/fixtures';
import { acceptSaveDialogs, print } from './pages/printing';

const LAST_WORD = 'עולם';
const marked = (what: string) => `<q>${what}</q>`;
const named = (what: string) => `שלום ${marked(what)} "🚀" &lt;' ${LAST_WORD}`;

/** The lines in which a word or a number that follows a name is drawn before it. */
function scrambled(word: string) {
  const blockOf = ({ parentElement: element }) =>
    /^(inline|contents)$/.test(getComputedStyle(element).display) ? blockOf(element) : element;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = new Set();
  let name = null;
  while (walker.nextNode()) {
    const node = walker.currentNode;
    for (const { 0: text, index } of node.textContent.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + text.length);
      const [box, block] = [range.getBoundingClientRect(), blockOf(node)];
      const isBeside = name?.block === block && Math.abs(name.box.top - box.top) < box.height / 2;
      if (isBeside && box.left < name.box.left) found.add(block.textContent.trim());
      name = text === word ? { box, block } : null;
    }
  }
  return [...found];
}

/** Each is there letter for letter, in the text or in a field. None has become an element or turned its line round. */
async function expectText(page: Page, names: string) {
  const lacking = async () => {
    const shown = await page.evaluate(() =>
      [
        document.body.textContent,
        ...[...document.querySelectorAll('input, textarea')].map(({ value }) => value),
      ].join(),
    );
    return names.split(' ').filter((what) => !shown.includes(named(what)));
  };
  await expect.poll(lacking).toEqual([]);
  expect.soft(await page.locator('q').count()).toBe(0);
  expect.soft(await page.evaluate(scrambled, LAST_WORD), names).toEqual([]);
}

test('markup, quotes, emoji and right-to-left text stay text in every name and note', async ({ app }) => {
  const ask = async (name, request) => {
    const reply = await app.page.evaluate(
      ([name, request]) => referee.request(name, request).then(JSON.parse),
      [name, request],
    );
    if (!reply.ok) throw new Error(`${name}: ${reply.error}`);
    return reply.value;
  };
  const ids = await playEveryFeature(ask, named);
  const open = async (id: string) => {
    await ask('game.open', { id });
    await app.page.reload();
    await app.log.waitFor();
  };
  const go = (place: string) => app.page.getByRole('navigation').getByRole('button', { name: place }).click();
  const expectPrinted = async (button: string, names: string, options = {}) => {
    const { file, text } = await print(app, button, options);
    // A PDF holds text in the order drawn, in which a right-to-left line moves the outer brackets.
    expect.soft(names.split(' ').filter((what) => !text.includes(marked(what).slice(1, -1)))).toEqual([]);
    return basename(file);
  };

  await open(ids.battle);
  const tv = await app.openTv();
  await expectText(app.page, 'Campaign Battle Scenario Player Guest Troop Event Effect Pin Marker');
  await expectText(tv, 'Player Guest Troop');
  await ask('tv.show', { kind: 'briefing', title: named('Battle'), text: named('Briefing') });
  await expectText(tv, 'Battle Briefing');
  await ask('tv.show', { kind: 'game' });
  // With its attack called off, the unit can be chosen, and the TV gives its profile.
  await app.press('Escape');
  await app.page.getByTestId('hint').waitFor();
  await app.page.locator('[data-figure=r1]').click();
  await expectText(tv, 'Knack Trick Doubles');

  await open(ids.tape);
  await expectText(app.page, 'Tape Troop Piece');
  await expectText(tv, 'Troop Piece');

  await open(ids.finished);
  await expectText(app.page, 'Finished Veteran Rival');
  await expectText(tv, 'Veteran Rival');

  await open(ids.scuffle);
  await expectText(app.page, 'Scuffle Hero Mate Opponent Trait Lurker Threat Tag Story Gear Condition');
  await expectText(tv, 'Hero Mate Opponent Threat Tag Story');

  await app.button('Home').click();
  await expectText(app.page, 'Campaign Mission Note Reminder Remark Battle Tape Finished Scuffle Hero');
  await expectText(tv, 'Campaign');
  await expectPrinted('Print crew cards', 'Hero Actor Talent Gear Condition');

  await acceptSaveDialogs(app);
  const reports = {
    Finished: 'Campaign Finished Veteran Rival Remark',
    Scuffle: 'Scuffle Hero Opponent Lurker Weakness Threat Danger Story Tag',
  };
  for (const [title, names] of Object.entries(reports)) {
    const row = app.page
      .getByTestId('journal')
      .getByRole('listitem')
      .filter({ hasText: marked(title) });
    await row.getByRole('button', { name: 'Note, name and report' }).click();
    await app.button('With secrets').click();
    const told = await app.page.getByRole('status').filter({ hasText: '.html' }).innerText();
    const file = told.slice(told.indexOf(app.folder), told.lastIndexOf('.html') + '.html'.length);
    expect(basename(file)).toContain(`שלום q ${title} q 🚀 &lt;' ${LAST_WORD}`);
    const page = await app.tvAfter(() =>
      app.electron.evaluate(
        ({ BrowserWindow }, url) => new BrowserWindow({ width: 1200, height: 900 }).loadURL(url),
        `data:text/html;base64,${readFileSync(file, 'base64')}`,
      ),
    );
    await expectText(page, names);
    await page.close();
    await app.press('Escape');
  }

  await app.button('Restore points').click();
  await expectText(app.page, 'Point');
  await app.press('Escape');
  await app.button('TV options').click();
  await expectText(app.page, 'Handout');
  await app.press('Escape');

  await go('Armies');
  await expectText(app.page, 'Army Veteran Rival Troop');
  await go('Troops');
  await app.button(marked('Roster')).first().click();
  await expectText(app.page, 'Roster Troop Description Knack Trick Doubles');
  await go('Scenarios');
  await app.page.getByRole('list', { name: 'Your scenarios' }).getByRole('button').first().click();
  await expectText(app.page, 'Scenario');
  const sheet = 'Scenario Briefing Event Effect Piece Troop Description Knack Secret Pin';
  expect(await expectPrinted('Print', sheet, { referee: true })).toBe(
    `שלום q Scenario q 🚀 &lt;' ${LAST_WORD} - scenario sheet (referee).pdf`,
  );
  await app.page.getByRole('button', { name: 'Edit', exact: true }).click();
  await expectText(app.page, 'Scenario Piece');
});
