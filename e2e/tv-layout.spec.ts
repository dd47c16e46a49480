import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { forEachSide } from '#shared/battle/terms';
import { plugTvIn } from './pages/app';
import { expect, needsTwoDisplays, test } from './pages/fixtures';
import { cutOff, setTvMode, smallerThan, watchLettering } from './pages/tv';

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

/** Opens a changed battle in Red's action phase, and gives its state. */
async function openChanged({ app, battle }, change) {
  await battle.start('Market Day at Tolliver');
  await app.saved();
  await app.close();
  const saved = app.savedGame();
  const start = { ...change(saved.start), turn: 1, side: 'red', phase: 'action' };
  writeFileSync(app.gameFiles()[0], JSON.stringify({ ...saved, start, entries: [], cursor: 0, pending: null }));
  await app.start();
  await app.press('Enter');
  await battle.turn.waitFor();
  return start;
}

/** Opens a battle with a unit chosen, and looks at the TV on each of the screens. */
async function onEach(screens, { app, battle }, change, look: (tv: Page, screen: number[]) => Promise<void>) {
  const start = await openChanged({ app, battle }, (saved) => change(withLongNames(saved)));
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

/** Red's tanks face Blue's rifles, and Red has a unit to roll recovery for. A named piece lies along the foot. */
function facingOff(battle) {
  const changes = {
    r1: { temporary: 3 },
    r2: { yellow: true },
    b2: { yellow: true },
    r4: { at: [38.5, 21.5, 180] },
    b1: { at: [38, 38, 0], permanent: 5 },
  };
  const outline = [
    [24, 50],
    [36, 50],
    [36, 59.5],
    [24, 59.5],
  ];
  const marsh = { ...battle.table.terrain.find(({ objective }) => !objective), id: 'marsh', name: 'Marsh', outline };
  return {
    ...battle,
    table: { ...battle.table, terrain: [...battle.table.terrain, marsh] },
    units: battle.units.map((unit) => ({ ...unit, ...changes[unit.id] })),
  };
}

test('rows keep their figures, models and places under any panel, and names clear of the headline', async ({
  app,
  battle,
}) => {
  await openChanged({ app, battle }, facingOff);
  await app.electron.context().addInitScript(watchLettering);
  const tv = await app.openTv();
  const figures = tv.locator('[data-figure] .facts').filter({ visible: true });
  await expect(figures).toHaveCount(12);
  await expect(tv.getByTestId('tv-dice-key')).toBeVisible();
  const tops = () =>
    tv.locator('[data-figure]').evaluateAll((all) => all.map((row) => Math.round(row.getBoundingClientRect().top)));
  const before = await tops();

  await battle.order('4 x 1');
  await app.press('6', '5');
  await expect(tv.getByTestId('tv-force-red')).toContainText(/Crippled!.*Your roll/s);
  await expect(figures).toHaveCount(12);
  await expect(tv.locator('[data-figure=b1] .total')).toHaveText(/^\s*1\d\s*$/);
  await expect.poll(tops).toEqual(before);
  const models = tv.locator('[data-figure] img');
  const areLarge = () => models.evaluateAll((all) => all.map((img) => img.offsetWidth > 100 && img.offsetHeight > 64));
  await expect.poll(areLarge).toEqual(Array(12).fill(true));
  expect(await tv.evaluate(cutOff)).toEqual([]);

  const { y } = await tv.getByTestId('tv-headline').boundingBox();
  expect(y).toBeGreaterThan(980);
  await expect.poll(() => tv.evaluate(() => window.lettering.Marsh?.[1])).toBeLessThan(y);
});
