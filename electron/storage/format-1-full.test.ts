// This fixture is what `playEveryFeature` left in format 1. It is never regenerated: every later version must open it.
import { existsSync, readdirSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { figuresOf } from '#shared/armies/ending';
import { STARTER_OPPONENTS } from '../games/scuffle/content/opponents';
import { requestsOn } from '../ipc/testing/requests';
import { readWindowState } from '../windows/window-state';
import { readCampaign } from './campaigns';
import { readGame } from './games';
import { rosterShelf, scenarioShelf } from '../library/shelf';
import { savedPoint } from './points/point';
import { temporaryFolder } from './testing/folder';

const FIXTURE = join(import.meta.dirname, 'testing', 'format-1-full');

async function opened() {
  const folder = temporaryFolder();
  await cp(FIXTURE, folder.root, { recursive: true });
  return { folder, ...(await requestsOn(folder.store())) };
}

const expectPicture = (app, picture) => expect(existsSync(app.locatePicture(picture) ?? '')).toBe(true);

function expectScenario(app, { rules, table, roster, readyForces, notes, pins }) {
  expect(rules).toMatchObject({ briefing: 'The Briefing', turnLimit: 12, events: [{ name: 'The Event' }] });
  expect(table).toMatchObject({ look: 'moon', walls: [{ door: null }, { id: 'door' }] });
  expect([notes, pins[0].text, readyForces.blue[1].hidden]).toEqual(['The Secret', 'The Pin', true]);
  for (const { picture } of [table, roster[0]]) expectPicture(app, picture);
}

async function expectCampaign(app) {
  const { session, ask } = app;
  const { campaign, party, problems } = await ask('home');
  expect([...problems, ...(await ask('recovery.check'))]).toEqual([]);
  expect(session.campaign.saved).toMatchObject({
    name: 'The Campaign',
    nextTime: 'The Reminder',
    notes: [{ text: 'The Note' }],
    prepared: [{ scene: { title: 'The Scuffle' } }],
    handouts: [{ name: 'The Handout' }],
  });
  expectPicture(app, session.campaign.saved.handouts[0].picture);
  expect(party).toMatchObject({ mission: 'The Mission', heat: 1, crew: [{ gumption: 2 }, { gumption: 3 }] });
  expect((await ask('armies.open')).units).toMatchObject([
    { name: 'The Veteran', damage: 6, battles: [{ title: 'The Finished', outcome: 'red' }] },
    { name: 'The Rival', damage: 0 },
  ]);

  async function open(title) {
    await ask('game.open', { id: campaign.games.find((game) => game.title === title).id });
    return session.loaded.game;
  }

  const battle = await open('The Battle');
  expectScenario(app, battle.state);
  expect(battle.state.table.terrain.map(({ id }) => id)).toEqual(['depot', 'placed-14', 'placed-46']);
  expect(battle.state.units.filter(({ hidden }) => hidden)).toMatchObject([{ profile: { name: 'Lance Teams' } }]);
  expect(session.game.metadata.computer.levels).toEqual({ red: null, blue: 'quick' });
  expect(battle.record.entries.some(({ computer }) => computer?.seat === 'blue')).toBe(true);
  expect(battle.record.entries.find(({ command }) => command.unit === 'r2').waived).toHaveLength(1);
  // Against infantry the troop adds its two dice, of which the first was a 3.
  const { game } = await ask('game.act', { intent: { do: 'answer', answers: { 'attack-2': 5 } } });
  expect(game.play.log.lines.at(-1).text).toContain('hit Blue’s The Troop for 8 (2d6A: 3 + 5)');

  const tape = await open('The Tape');
  expect(tape.state).toMatchObject({ tape: true, holders: { red: ['depot'] }, drawn: ['8D'] });
  expect(tape.state.units.filter(({ covered }) => covered)).toMatchObject([{ id: 'b1' }]);
  await ask('game.act', { intent: { do: 'redo' } });
  expect(tape.state.drawn).toEqual([]);

  const { state } = await open('The Scuffle');
  expect(state).toMatchObject({
    waiting: ['mate'],
    opponents: [{ gumption: 4 }, { shown: 'hidden', revealsAs: 'name' }],
    threats: [{ name: 'The Threat', countdown: 3 }],
    tags: [{ name: 'The Tag', twist: 'snag' }],
    markers: [{ id: 'hero', at: [20, 20] }],
    last: { story: 'The Story', needed: 4 },
  });
  expectPicture(app, state.backdrop);
}

/** Format 2 keeps a scenario's rules under `rules`, a result's reason as data, and no `playingOn` at the start. */
const inFormat2 = (stored) =>
  JSON.parse(
    JSON.stringify(stored)
      .replace('"scenario":', '"rules":')
      .replace(',"playingOn":false', '')
      .replaceAll('"reason":"The referee’s decision"', '"reason":{"by":"referee"}'),
  );

/** A campaign's ledger, put back into the fields that format 1 had. */
function withTotals({ id, histories, amendments, gameNotes, format1, ledger, ...rest }) {
  const [{ differences: raised }, ...carried] = ledger.armies;
  const each = (name) => raised.filter(({ is }) => is === name);
  const armies = {
    names: Object.fromEntries(each('army-named').map(({ side, name }) => [side, name])),
    units: each('unit-recruited').map(({ unit }) => unit),
    carriesDamage: each('carrying-set')[0].on,
    countedForks: each('fork-counted').map(({ game }) => game),
    ledger: carried.map(({ differences: [{ battle, lasting, lines }], follows: { takenBack, format1: basis } }) => {
      const { outcome, ...named } = battle;
      return { is: 'battle', ...named, basis, lasting, lines, takenBack };
    }),
  };
  return { ...rest, ...format1, armies };
}

test('reading drops nothing from any file', async () => {
  const { folder, store, settings, memory, ask } = await opened();
  const readers = {
    'settings.json': () => settings.values,
    'tv.json': () => memory.values,
    'window.json': (path) => readWindowState(join(folder.root, path)),
    'opponents.json': async () => ({ opponents: (await ask('scuffle.shelf')).opponents }),
    'campaign.json': async (_, campaign) => withTotals((await readCampaign(store, campaign)).value),
    backups: async (path) => (await store.read({ schema: savedPoint }, path)).value,
    rosters: async (_, __, id) => ({ ...(await rosterShelf(store).read(id)).value, id: undefined }),
    scenarios: async (_, __, id) => ({ ...(await scenarioShelf(store).read(id)).value, id: undefined }),
    async games(_, campaign, id) {
      const { metadata, loaded } = (await readGame(store, campaign, id)).value;
      return { ...metadata, format1: undefined, ...loaded.game.record };
    },
  };
  const kinds = new Set();
  for (const path of readdirSync(FIXTURE, { recursive: true })) {
    // The summaries are a cache, which is rebuilt from the games.
    if (!path.endsWith('.json') || path.endsWith('summaries.json')) continue;
    const parts = path.split(sep);
    const kind = parts.at(-1) in readers ? parts.at(-1) : parts.at(-2);
    const stored = inFormat2({ ...JSON.parse(folder.text(path)), format: undefined });
    // Of the ending that was reviewed, the figures that decide whether it still counts are kept.
    for (const entry of stored.armies?.ledger ?? []) entry.basis = figuresOf(entry.basis);
    // Format 1 had no scenes and no goals.
    for (const { scene } of kind === 'campaign.json' ? stored.prepared : [])
      Object.assign(scene, { mode: 'scuffle', goals: [], characters: [] });
    if (stored.kind === 'scuffle') Object.assign(stored.start, { goals: [], characters: [], speaking: null });
    if (kind === 'tv.json')
      Object.assign(stored, {
        privateHand: false,
        takesTurns: false,
        preferences: { ...stored.preferences, sound: 'off', volume: 70 },
      });
    // The ready-made opponents, which shared five faces, are given their own.
    for (const { name, portrait } of kind === 'opponents.json' ? stored.opponents : []) {
      const starter = STARTER_OPPONENTS.find((each) => each.name === name);
      if (starter) portrait.creature = starter.portrait.creature;
    }
    expect(await readers[kind](path, parts[1], basename(path, '.json')), path).toEqual(stored);
    kinds.add(kind);
  }
  expect(kinds).toEqual(new Set(Object.keys(readers)));
});

test('the data folder opens whole: campaign, library, TV and restore points', async () => {
  const app = await opened();
  const { memory, ask } = app;
  await expectCampaign(app);
  expect(await ask('print.paper')).toBe('Letter');
  expect(memory.values).toMatchObject({
    preferences: { margin: 2, reducedMotion: true },
    flats: [{ display: { label: 'Club TV' }, flat: { widthCm: 121, turns: 1 } }],
    blackout: true,
    frozen: { shot: { view: { kind: 'battle' } } },
  });
  expect((await ask('roster.list')).rosters[1].roster.name).toBe('The Roster');
  expectScenario(app, await ask('scenario.open', { id: (await ask('scenario.list')).offers[0].reference }));

  const { id } = (await ask('points.list')).points.find(({ label }) => label === 'The Point');
  const { campaign } = await ask('points.restore', { id });
  expect(campaign.games).toMatchObject([{ title: 'The Finished', note: 'The Remark' }]);
});

test('the exported campaign imports whole', async () => {
  const app = await requestsOn(temporaryFolder().store());
  await app.ask('campaign.import', { file: `${FIXTURE}.sorcampaign` });
  await expectCampaign(app);
});

test('the exported scenario imports whole', async () => {
  const app = await requestsOn(temporaryFolder().store());
  const { ask } = app;
  const { id } = await ask('scenario.import', { file: `${FIXTURE}.sorscenario` });
  expectScenario(app, await ask('scenario.open', { id }));
});

test('the exported scenario with locked doors keeps them locked', async () => {
  const { ask } = await requestsOn(temporaryFolder().store());
  const { id } = await ask('scenario.import', { file: join(FIXTURE, '..', 'format-1-doors.sorscenario') });
  const doors = (await ask('scenario.open', { id })).table.walls.filter(({ door }) => door);
  expect(new Set(doors.map(({ locked }) => locked))).toEqual(new Set([true]));
});
