// The format-2 fixtures as files. `format-2-play.test.ts` has what was played in them.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { OPPONENTS_FILE } from '../library/opponents';
import { rosterShelf, scenarioShelf } from '../library/shelf';
import { phonesMemory } from '../phones/memory';
import { DialogFolders } from '../windows/dialog-folders';
import { readWindowState } from '../windows/window-state';
import { CAMPAIGN_FILE } from './campaigns';
import { fieldsOfGame, readGame } from './games';
import { undoOffered } from './points/last-restore';
import { savedPoint } from './points/point';
import { emptyApp, FIXTURE, importArchive, openFolder } from './testing/format-2';

const stored = (path) => ({ ...JSON.parse(readFileSync(join(FIXTURE, path), 'utf8')), format: undefined });
const names = (items) => items.map(({ name }) => name);

async function expectSiege({ ask, expectPicture }, id) {
  const siege = await ask('scenario.open', { id });
  expect(siege).toMatchObject({
    rules: { name: 'The Siege', turnLimit: 20, sides: { blue: { identity: { name: 'The Hive' }, fixed: true } } },
    table: { walls: [{ door: null }, { window: true }, { door: 'closed' }, { locked: true }, { door: 'open' }] },
    options: { supportBonus: 3 },
    notes: 'The Secret',
    briefings: { red: 'The Red Orders', blue: 'The Blue Orders' },
  });
  expect(names(siege.specialRules)).toEqual(['The Relief', 'The Minefield', 'The Fall', 'The Quake']);
  for (const { picture } of [siege.table, siege.roster[1]]) expectPicture(picture);
  return siege;
}

const siegeIn = async ({ ask }) =>
  (await ask('scenario.list')).offers.find(({ name }) => name === 'The Siege').reference;

test('reading drops nothing from any file', async () => {
  const { folder, store, settings, memory } = await openFolder();
  const by = (kind) => async (path) => (await store.read(kind, path)).value;
  const shelved = (shelf) => async (path) => ({ ...(await shelf.read(basename(path, '.json'))).value, id: undefined });
  const readers = {
    'settings.json': () => settings.values,
    'tv.json': () => memory.values,
    'window.json': (path) => readWindowState(join(folder.root, path)),
    'phones.json': by({ schema: phonesMemory }),
    'opponents.json': by(OPPONENTS_FILE),
    'campaign.json': by(CAMPAIGN_FILE),
    'last-restore.json': async (_, campaign) => ({ offer: await undoOffered(store, campaign) }),
    backups: by({ schema: savedPoint }),
    rosters: shelved(rosterShelf(store)),
    scenarios: shelved(scenarioShelf(store)),
    games: async (path, campaign) => fieldsOfGame((await readGame(store, campaign, 'any', path)).value),
  };
  const unread = new Set(Object.keys(readers));
  for (const path of readdirSync(FIXTURE, { recursive: true })) {
    // The tests below have these, whose readers are private. What is set aside is damaged.
    if (!path.endsWith('.json') || /^set-aside|(summaries|second-folder|dialogs)\.json$/.test(path)) continue;
    const parts = path.split(sep);
    const kind = parts.at(-1) in readers ? parts.at(-1) : parts.at(-2);
    expect(await readers[kind](path, parts[1]), path).toEqual(stored(path));
    unread.delete(kind);
  }
  expect([...unread]).toEqual([]);
});

test('every game stands and ends as the release summed it up, and has a report', async () => {
  const { ask, session } = await openFolder();
  const gist = ({ id, cursor, steps, ending, standing }) => [id, { cursor, steps, ending, tally: standing.tally }];
  for (const { id } of (await ask('campaign.list')).campaigns) {
    await ask('campaign.open', { id });
    const games = await session.games();
    const summed = stored(join('campaigns', id, 'summaries.json')).games.map(({ summary }) => summary);
    expect(Object.fromEntries(games.map(gist))).toEqual(Object.fromEntries(summed.map(gist)));
    for (const game of games)
      expect(JSON.stringify(await ask('report.gather', { id: game.id, secrets: true }))).toContain(game.title);
  }
});

test('the export holds the same campaign and games as the folder, and the library’s items that they use', async () => {
  const [here, there] = [await openFolder(), await importArchive()];
  const lessHandoutsUndo = ({ session }) => ({
    ...session.campaign.saved,
    histories: { ...session.campaign.saved.histories, handouts: undefined },
  });
  expect(lessHandoutsUndo(there)).toEqual(lessHandoutsUndo(here));
  for (const { id } of await here.session.games())
    expect(fieldsOfGame(await there.session.readGame(id))).toEqual(fieldsOfGame(await here.session.readGame(id)));
  expect(there.imported).toMatchObject({ pictures: 4, library: { scenarios: 1, rosters: 1, opponents: 1 } });
  await expectSiege(there, await siegeIn(there));
});

test('the exported scenario imports whole', async () => {
  const [here, there] = [await openFolder(), await emptyApp()];
  const { id } = await there.ask('scenario.import', { file: `${FIXTURE}.sorscenario` });
  expect(await expectSiege(there, id)).toEqual(await expectSiege(here, await siegeIn(here)));
});

test('the library opens whole, with its undo, its redo and what was discarded', async () => {
  const app = await openFolder();
  const { ask } = app;
  const id = await siegeIn(app);
  const notes = [];
  for (const direction of ['redo', 'undo', 'undo'])
    notes.push((await ask('scenario.travel', { id, direction })).value.notes);
  expect(notes).toEqual(['The Third Draft', 'The Secret', 'The First Draft']);
  expect(names((await ask('scenario.list')).discarded)).toEqual(['The Duel']);

  const { rosters } = await ask('roster.list');
  expect(rosters.filter(({ discarded }) => discarded)).toMatchObject([{ roster: { name: 'The Discarded Roster' } }]);
  const muster = rosters.find(({ roster }) => roster.name === 'The Muster');
  expect(muster.roster.renames).toEqual([{ from: 'Militia', to: 'Rifles' }]);
  expect((await ask('roster.travel', { id: muster.id, direction: 'undo' })).value.profiles[0].name).toBe('Militia');

  const { opponents } = await ask('scuffle.shelf');
  expect(opponents).toHaveLength(13);
  expect(opponents[0]).toMatchObject({ name: 'The Brute', traits: [{ name: 'Scary' }], note: 'The Weakness' });
});

test('each of the campaign’s histories undoes to its beginning', async () => {
  const { ask, session } = await openFolder();
  const undos = {
    handouts: ['tv.travel-handouts', { direction: 'undo' }],
    prepared: ['scuffle.travel', { direction: 'undo' }],
    home: ['home.undo'],
    plan: ['plan.travel', { direction: 'undo' }],
    armies: ['armies.undo'],
  };
  for (const [name, undo] of Object.entries(undos)) {
    const steps = () => session.campaign.saved.histories[name].undo.length;
    expect(steps(), name).toBeGreaterThan(0);
    for (let left = steps(); left > 0; left--) await ask(...undo);
    expect(steps(), name).toBe(0);
  }
  const { ledger, plan, ...rest } = session.campaign.saved;
  expect([plan, ledger.party, ledger.armies, ledger.plan]).toEqual([undefined, [], [], []]);
  expect(rest).toMatchObject({ nextTime: '', notes: [], prepared: [], amendments: [] });
});

test('the restore points of the campaign and of the library restore', async () => {
  const { ask, session } = await openFolder();
  async function restore(label, isLibrary) {
    const { points } = await ask('points.list', { isLibrary });
    return ask('points.restore', { id: points.find((point) => point.label === label).id, isLibrary });
  }
  await restore('The Library Point', true);
  expect((await ask('scenario.list')).discarded).toEqual([]);

  await restore('The First Point');
  expect((await session.games()).map(({ title }) => title)).toEqual(['The Victory']);
  // This one lists most of its files in pages. Only The Fog came after it.
  const { campaign, problems } = await restore('The Point');
  expect([campaign.games.length, campaign.nextTime, problems]).toEqual([22, 'The Reminder', []]);
});

test('a campaign that came from format 1 and was saved in format 2 keeps its totals', async () => {
  const { ask, openCampaign, openGame, act, session } = await openFolder();
  expect((await ask('campaign.list')).campaigns.filter(({ archived }) => archived)).toMatchObject([
    { name: 'The Old Campaign' },
  ]);
  const { party } = await openCampaign('The Old Campaign');
  expect(party).toMatchObject({ mission: 'The Mission', heat: 1, crew: [{ gumption: 2 }, { gumption: 3 }] });
  expect((await ask('armies.open')).units).toMatchObject([{ name: 'The Veteran', damage: 6 }, { damage: 0 }]);
  await openGame('The Old Scuffle');
  await act({ do: 'undo', to: 0 });
  expect(session.party).toMatchObject({ heat: 0, crew: [{ gumption: 3 }, { gumption: 3 }] });
});

async function expectBothVersions({ ask, openGame }) {
  const problem = [...(await ask('home')).problems, ...(await ask('recovery.check'))].find(({ title }) =>
    title.includes('two versions'),
  );
  expect((await openGame('The Twice-told')).state.notes).toBe('This Version');
  await ask('recovery.repair', { file: problem.file, remedy: 'Use the other version' });
  expect((await openGame('The Twice-told')).state.notes).toBe('The Other Version');
}

test('a game that was given up still counts, and a second version can still be chosen', async () => {
  const app = await openFolder();
  const { party, plan } = await app.openCampaign('The Mishaps');
  // The lost scene took Ed from 5 to 2.
  expect(party.crew).toMatchObject([{ name: 'Ed', gumption: 2 }]);
  app.expectPicture(plan.chart.map.picture);
  await expectBothVersions(app);
});

test('an export with a damaged game left out, and a second version, imports', async () => {
  const app = await importArchive('-mishaps');
  expect(app.imported.leftOut).toHaveLength(1);
  await expectBothVersions(app);
});

test('the campaign in the trash comes back', async () => {
  const { ask } = await openFolder();
  const [{ key }] = (await ask('campaign.list')).trash;
  const { campaign } = await ask('trash.bring-back', { key });
  expect(campaign).toMatchObject({ name: 'The Deleted', notes: [{ text: 'The Last Words' }] });
});

test('the computer’s own settings are kept, and so is the name that was being typed', async () => {
  const { ask, memory, session } = await openFolder();
  expect(await ask('print.paper')).toBe('A4');
  expect(await new DialogFolders(join(FIXTURE, 'dialogs.json')).lastFor('sorcampaign')).toBe('.');
  expect(memory.values).toMatchObject({
    display: { label: 'Club TV' },
    preferences: { framing: 'action', textSize: 'large', inches: true, volume: 40 },
    flats: [{ flat: { widthCm: 121, centre: [45, 30] } }],
    blackout: true,
    privateHand: true,
    takesTurns: true,
    frozen: { campaign: session.campaign.saved.id },
  });
  const { folder, lastAt } = await ask('second-folder.view');
  expect([folder, lastAt.slice(0, 10)]).toEqual(['The Stick', '2026-12-28']);
  expect((await ask('app.initialScreen')).home.campaign.name).toBe('The Saga Goes On');
});

test('the invitation resumes that night, with its players and the order that waits', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: stored('phones.json').usedAt });
  onTestFinished(() => vi.useRealTimers());
  const { ask, phones, openGame } = await openFolder();
  onTestFinished(() => phones.end());
  await phones.resume();
  const battle = await openGame('The Fog');
  await ask('tv.black-out', { on: false });
  await ask('tv.freeze', { on: false });
  await vi.waitFor(() => expect(phones.state.waiting).toHaveLength(1));
  expect(names(phones.state.players)).toEqual(['Zoë', 'Kenji']);
  await ask('phones.decide', { waiting: phones.state.waiting[0].id, allow: true });
  expect(battle.state.units.find(({ id }) => id === 'r2').at).toEqual([34, 46, 0]);
});
