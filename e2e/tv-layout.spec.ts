import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { forEachSide } from '#shared/battle/terms';
import { plugTvIn } from './pages/app';
import { expect, needsTwoDisplays, test } from './pages/fixtures';
import { cutOff, setTvMode, smallerThan } from './pages/tv';

test.beforeEach(needsTwoDisplays);
test.afterEach(() => process.env.SOR_TWO_DISPLAYS && plugTvIn());

/** Each with the share of its height, or in portrait of its width, that a square table must have. */
const SCREENS = [
  [1920, 1080, 0.95],
  [1024, 768, 0.8],
  [1080, 1920, 0.9],
  [2560, 1080, 0.95],
];

const NAMES = { red: 'The Most Serene Dominion of Outer Vorrn', blue: 'Free Ports of the Magellanic Trade Union' };

function withLongNames(battle) {
  const sides = forEachSide((side) => ({ ...battle.rules.sides[side], identity: { name: NAMES[side] } }));
  const [first, ...others] = battle.units;
  const renamed = { ...first, profile: { ...first.profile, name: 'Her Majesty’s Own Colonial Rifles' } };
  const players = { red: 'Maximiliana Featherstonehaugh', blue: 'Bartholomew, Anastasia and Wolfgang' };
  return { ...battle, rules: { ...battle.rules, sides }, players, units: [renamed, ...others] };
}

/** Ten of each unit, in ranks on a larger table. */
function crowded(battle) {
  const units = ['red', 'blue'].flatMap((side, half) => {
    const own = battle.units.filter((unit) => unit.side === side);
    return Array.from({ length: 60 }, (_, index) => ({
      ...own[index % own.length],
      id: `${side[0]}${index + 1}`,
      number: index + 1,
      at: [6 + 9 * (index % 12), 6 + 65 * half + 9 * Math.floor(index / 12), 0],
      ...(half === 1 && { permanent: index % 13, yellow: index % 4 === 0 }),
    }));
  });
  return { ...battle, units, table: { ...battle.table, width: 120, height: 120 }, starting: { red: 60, blue: 60 } };
}

/** Opens a battle in its action phase with a unit chosen, and looks at the TV on each of the screens. */
async function onEach(screens, { app, battle }, change, look: (tv: Page, screen: number[]) => Promise<void>) {
  await battle.start('Market Day at Tolliver');
  await app.saved();
  await app.close();
  const saved = app.savedGame();
  const start = { ...change(withLongNames(saved.start)), turn: 1, side: 'red', phase: 'action' };
  writeFileSync(app.gameFiles()[0], JSON.stringify({ ...saved, start, entries: [], cursor: 0, pending: null }));
  await app.start();
  await app.press('Enter');
  await battle.row('r1').click();
  for (const screen of screens) {
    setTvMode(screen[0], screen[1]);
    const sizes = () => app.electron.evaluate(({ screen }) => screen.getAllDisplays().map(({ size }) => size));
    await expect.poll(sizes).toContainEqual({ width: screen[0], height: screen[1] });
    const tv = await app.openTv();
    await expect.poll(() => tv.evaluate(() => [innerWidth, innerHeight])).toEqual(screen.slice(0, 2));
    await expect(tv.getByTestId('tv-profile')).toBeVisible();
    const rows = tv.locator('[data-figure], [data-units]');
    const listed = () => rows.evaluateAll((all) => all.reduce((sum, row) => sum + Number(row.dataset.units ?? 1), 0));
    await expect.poll(listed).toBe(start.units.length);
    if (screen[1] === 1080) expect.soft(await tv.evaluate(smallerThan, 28), screen.join(' ')).toEqual([]);
    expect.soft(await tv.evaluate(cutOff), screen.join(' ')).toEqual([]);
    await look(tv, screen);
    await Promise.all([tv.waitForEvent('close'), app.press('F5')]);
  }
}

const asItIs = (battle) => battle;
const withTape = (battle) => ({ ...battle, tape: true });

test('a square table has its share of every screen, and long names are whole', ({ app, battle }) =>
  onEach(SCREENS, { app, battle }, asItIs, async (tv, [width, height, share]) => {
    const scale = Number(await tv.locator('[data-board]').getAttribute('data-scale'));
    expect((60 * scale) / Math.min(width, height)).toBeGreaterThanOrEqual(share);
    await expect(tv.getByTestId('tv-force-red')).toContainText(NAMES.red);
  }));

test('all of 120 units are counted', ({ app, battle }) =>
  onEach(SCREENS.slice(0, 3), { app, battle }, crowded, (tv) =>
    expect(tv.getByTestId('tv-choice-move')).toHaveText('1–60'),
  ));

test('the scoreboard gives the side to act its move distances', ({ app, battle }) =>
  onEach([SCREENS[0], SCREENS[2]], { app, battle }, withTape, (tv) =>
    expect(tv.locator('[data-figure=r1]')).toContainText('13 cm'),
  ));
