import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withForce, withPlan, withRules } from '#shared/battle/scenario-edits';
import { NO_OPTIONS } from '#shared/battle/terms';
import { webp } from '../session/testing/club';
import { builtInScenario, starterRoster } from '../games/battle/content/catalogue';
import { addLibraryPicture, readLibraryPicture } from '../library/pictures';
import { rosterShelf } from '../library/shelf';
import { packScenario } from '../library/transfer';
import { temporaryFolder } from '../storage/testing/folder';
import { writeDurably } from '../storage/durable-file';
import { requestsOn } from './testing/requests';

async function open(folder = temporaryFolder()) {
  const store = folder.store();
  const { session, handlers } = await requestsOn(store);
  const ask = async (name, request = {}) => handlers[name](request);
  return {
    folder,
    store,
    session,
    ask,
    names: async () =>
      (await ask('scenario.list')).offers.filter(({ origin }) => origin === 'library').map(({ name }) => name),
    start: (table, choices) =>
      ask('battle.create', {
        table,
        ready: true,
        title: '',
        players: { red: '', blue: '' },
        options: NO_OPTIONS,
        ...choices,
      }),
    submit: (command) => session.loaded.game.act({ do: 'submit', command }).map(({ title }) => title),
  };
}

test('copies are told apart, and a discarded scenario can be brought back after a restart', async () => {
  const { ask, names, folder, store } = await open();
  const id = await ask('scenario.create', { table: 'Beacon Hill' });
  await ask('scenario.create', { table: 'Beacon Hill' });
  expect((await names()).sort()).toEqual(['Beacon Hill (copy)', 'Beacon Hill (copy) 2']);
  await ask('scenario.discard', { id, discarded: true });
  await store.idle();
  const later = await open(folder);
  expect(await later.names()).toEqual(['Beacon Hill (copy) 2']);
  await later.ask('scenario.discard', { id, discarded: false });
  expect((await later.ask('scenario.open', { id })).table).toEqual(builtInScenario('Beacon Hill').table);
  expect(await later.names()).toHaveLength(2);
});

test('editing or discarding a scenario never changes a battle under way', async () => {
  const { ask, start, session, store, folder } = await open();
  const id = await ask('scenario.create', { table: 'The Three Beacons' });
  const game = await start(id);
  const before = structuredClone(session.loaded.game.state);
  expect(before).toMatchObject({ rules: { turnLimit: 24 }, starting: { red: 6, blue: 6 } });
  await ask('scenario.save', { id, scenario: { ...builtInScenario('The Cinder Pass'), roster: [] } });
  await ask('scenario.discard', { id, discarded: true });
  expect(session.loaded.game.state).toEqual(before);
  await store.idle();
  const later = await open(folder);
  await later.session.openGame(game.id);
  expect(later.session.loaded.game.state).toEqual(before);
});

test('a scenario goes to another machine with its picture, and a bad file changes nothing', async () => {
  const [here, there] = [await open(), await open()];
  const picture = await addLibraryPicture(here.store, webp(1));
  const base = builtInScenario('Breakout from the Brig');
  const scenario = { ...base, table: { ...base.table, picture } };
  const file = join(here.folder.root, 'brig.sorscenario');
  await writeDurably(file, await packScenario(here.store, scenario));
  const { id } = await there.ask('scenario.import', { file });
  expect(await there.ask('scenario.open', { id })).toEqual(scenario);
  expect(await readLibraryPicture(there.store, picture)).toEqual(webp(1));

  const bad = here.folder.put('notes.txt', 'Buy milk');
  await expect(there.ask('scenario.import', { file: bad })).rejects.toThrow(
    /^notes.txt was not imported.*not valid JSON/,
  );
  await expect(there.ask('scenario.import', { file: here.folder.root })).rejects.toThrow('it is not a file');
  expect(await there.names()).toEqual(['Breakout from the Brig']);
});

async function withSpoiltScenario(content) {
  const { ask, store, folder } = await open();
  const id = await ask('scenario.create');
  await store.flush();
  await ask('scenario.save', { id, scenario: withRules(await ask('scenario.open', { id }), { name: 'Later' }) });
  await store.idle();
  const file = join('library', 'scenarios', `${id}.json`);
  folder.put(file, content);
  return { ...(await open(folder)), id, file };
}

test('a damaged scenario is reported, is not written over, and comes back from its previous copy', async () => {
  const { ask, names, folder, store, id, file } = await withSpoiltScenario('{"format":1,"item":');
  expect((await ask('scenario.list')).problems).toMatchObject([
    { file, title: 'The scenario “New scenario” is damaged', text: expect.stringContaining('not valid JSON') },
  ]);
  await expect(ask('scenario.discard', { id, discarded: true })).rejects.toThrow('cannot be read');
  await store.idle();
  expect(folder.text(file)).toBe('{"format":1,"item":');
  await ask('recovery.repair', { file, remedy: 'Use the good copy' });
  expect(await names()).toEqual(['New scenario']);
  expect(await ask('recovery.check')).toEqual([]);
});

test('a newer scenario is left alone, and a damaged roster can be set aside', async () => {
  const { ask, folder } = await withSpoiltScenario('{"format":99}');
  const file = join('library', 'rosters', 'mine.json');
  folder.put(file, 'nonsense');
  expect(await ask('recovery.check')).toMatchObject([
    { title: 'A roster is damaged', remedies: [{ label: 'Set it aside' }] },
    { title: expect.stringContaining('needs a newer version'), remedies: [{ label: 'Use the good copy' }, {}] },
  ]);
  await ask('recovery.repair', { file, remedy: 'Set it aside' });
  expect(await ask('recovery.check')).toHaveLength(1);
});

test('a fixed force is on the table at set-up, and neither grows nor shrinks without the referee’s word', async () => {
  const { start, session, submit } = await open();
  await start('Last Stand at Kettle Crater', { ready: false });
  expect(session.loaded.game.state.units).toHaveLength(10);
  expect(submit({ do: 'add-unit', side: 'blue', profile: 'Void Guard' })).toEqual(['No more in the fixed force']);
  submit({ do: 'remove-unit', unit: 'b1' });
  expect(submit({ do: 'begin' })).toEqual(['Missing from the fixed force']);
  expect(submit({ do: 'add-unit', side: 'blue', profile: 'Void Guard' })).toEqual([]);
  expect(submit({ do: 'begin' })).toEqual([]);
});

test('the limits do not apply to a fixed force, and a side without one cannot start ready', async () => {
  const { ask, start, session, submit } = await open();
  const id = await ask('scenario.create', { table: 'Beacon Hill' });
  await ask('scenario.save', { id, scenario: withForce(builtInScenario('Beacon Hill'), 'red', []) });
  await expect(start(id)).rejects.toThrow('Red has no ready units');
  const walkers = [10, 20].map((x) => ({ profile: 'Heron Strider', at: [x, 3, 0] }));
  const scenario = withForce(withPlan(builtInScenario('Beacon Hill'), 'red', { fixed: true }), 'red', walkers);
  await ask('scenario.save', { id, scenario });
  await start(id, { ready: false });
  submit({ do: 'take-ready-force', side: 'blue' });
  expect(submit({ do: 'begin' })).toEqual([]);
  expect(session.loaded.game.state.starting).toEqual({ red: 2, blue: 6 });
});

test('a built-in table can be played bare, with a tape measure, or with a roster from the library', async () => {
  const { start, session, store } = await open();
  const profiles = [{ ...starterRoster()[0], name: 'Moon Militia' }];
  rosterShelf(store).save('mine', { name: 'Mine', profiles });
  await start('The Cinder Pass', { ready: false, bare: true, roster: 'mine' });
  expect(session.loaded.game.state).toMatchObject({
    table: { terrain: [] },
    roster: profiles,
    readyForces: { red: [], blue: [] },
  });
  await start('The Cinder Pass', { tape: true });
  expect(session.loaded.game.state).toMatchObject({ tape: true, turn: 1 });
});

test('a hidden ready unit is not on the scenario’s card, and starts the battle hidden', async () => {
  const { ask, start, session } = await open();
  const id = await ask('scenario.create', { table: 'Beacon Hill' });
  const scenario = await ask('scenario.open', { id });
  const [first, ...others] = scenario.readyForces.red;
  await ask('scenario.save', { id, scenario: withForce(scenario, 'red', [{ ...first, hidden: true }, ...others]) });
  const [{ scene }] = (await ask('scenario.list')).offers;
  expect(scene.figures.filter(({ side }) => side === 'red').map(({ number }) => number)).toEqual([1, 2, 3, 4, 5]);
  await start(id);
  expect(session.loaded.game.state.units.filter(({ hidden }) => hidden)).toMatchObject([{ at: first.at }]);
});
