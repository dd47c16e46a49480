import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scenarioKnownTo } from '#shared/battle/secrets';
import { NO_OPTIONS } from '#shared/battle/terms';
import { AS_PUBLIC } from '#shared/game/viewer';
import { placeReference } from '#shared/plan/terms';
import { EXAMPLE_SCENE } from '../../games/scuffle/content/example';
import { webp } from '../../session/testing/club';
import { gameAt } from './progress';
import { evening } from './testing/evening';

const OFF = 'the Shush is off';
const names = (things) => things.map(({ name }) => name);

async function afterTwoNights(ending = 'The crew won') {
  const club = await evening();
  await club.ask('plan.ready-campaign');
  await club.settle('fields', 'blue');
  await club.settle('hall', 'They struck a deal');
  await club.settle('library', ending);
  return club;
}

test('an outcome sets its flags and opens its place, once, and only while its game ends so', async () => {
  const { ask, flags, offered, end, session } = await afterTwoNights();
  const earlier = ['the Guard found a library card', 'Mabel handed over the book'];
  await ask('plan.confirm', { place: 'library', outcome: 'outcome-1' });
  expect(session.ledger.state.settled.map(({ place }) => place)).toEqual(['fields', 'hall', 'library']);
  expect([flags(), await offered()]).toEqual([[...earlier, OFF], ['Bandstand Hill: open']]);

  const inLibrary = async (intent) => (await ask('plan.play', { place: 'library' }), ask('game.act', { intent }));
  await inLibrary({ do: 'undo' });
  await expect(ask('plan.confirm', { place: 'library', outcome: 'outcome-1' })).rejects.toThrow('not over yet');
  expect([flags(), await offered()]).toEqual([earlier, ['The Mobile Library: playing']]);
  await expect(ask('plan.play', { place: 'bandstand' })).rejects.toThrow('not open');
  await inLibrary({ do: 'redo' });
  expect(flags()).toEqual([...earlier, OFF]);

  await end('The crew was captured');
  expect([flags(), await offered()]).toEqual([earlier, ['The Mobile Library: ended']]);
  await ask('plan.confirm', { place: 'library', outcome: 'outcome-3' });
  expect([flags(), await offered()]).toEqual([[...earlier, 'the Shush is still on'], ['Whisper Ford: open']]);
  await ask('plan.take-back', { place: 'library' });
  expect(await offered()).toEqual(['The Mobile Library: ended']);
  await ask('plan.travel', { direction: 'undo' });
  expect(await offered()).toEqual(['Whisper Ford: open']);
});

test('an ending that no outcome names proposes the outcome of a like ending', async () => {
  const { ask, end } = await afterTwoNights();
  const { plan } = await ask('plan.open');
  plan.places[2].outcomes = plan.places[2].outcomes.slice(0, 3);
  await ask('plan.save', { plan, label: 'Remove an outcome' });
  await ask('plan.play', { place: 'library' });
  for (const [ending, label] of [
    ['The crew got away', 'The crew left in a hurry'],
    ['They talked it out', 'The crew pulled the plug'],
    ['The crew was Taken Out', 'The crew was shelved'],
    ['It went badly', 'The crew was shelved'],
    ['Everyone had tea', undefined],
  ]) {
    await end(ending);
    const { outcomes, proposed } = await ask('plan.sequel');
    expect(outcomes.find(({ id }) => id === proposed)?.label).toBe(label);
  }
});

test('a place’s notes go into its game, ahead of the game’s own', async () => {
  const { ask, state } = await afterTwoNights();
  expect(state().note).toMatch(/^Night 2\..*\nReveal a room/);
  await ask('plan.play', { place: 'bandstand' });
  expect(state().notes).toMatch(/^Night 3\. Somebody should hum/);
});

test.each([
  ['The crew won', ['Oompah!'], ['The tuba solo', 'A noise complaint', 'Out of ink'], [6, 5]],
  ['The crew got away', ['Shhh!'], ['Out of ink'], [5, 6]],
])('after “%s” the next battle has its own events, rules and units', async (ending, events, rules, [red, blue]) => {
  const { ask, state } = await afterTwoNights(ending);
  await ask('plan.play', { place: 'bandstand' });
  expect([names(state().rules.events), names(state().specialRules), state().starting]).toEqual([
    events,
    rules,
    { red, blue },
  ]);
  expect(JSON.stringify(state())).not.toContain('Shush');
  expect(state().units.map(({ veteran }) => veteran?.id)).toContain('red-walker');
});

test('a rule sets a flag, which takes an opponent out of a later scuffle unless that step is undone', async () => {
  const { ask, submit, state, flags, end, session } = await afterTwoNights();
  await ask('plan.play', { place: 'bandstand' });
  await submit({ do: 'set-turn', side: 'red', phase: 'action' });
  const intent = { do: 'submit', command: { do: 'fire-rule', rule: 's3' } };
  const waive = (await ask('game.act', { intent })).verdict.refusals.map(({ id }) => id);
  await ask('game.act', { intent: { ...intent, waive } });
  expect(flags()).toContain('the Big Stamp is scrap');
  await ask('game.act', { intent: { do: 'undo' } });
  expect(flags()).not.toContain('the Big Stamp is scrap');

  await ask('replay.fork', { step: session.loaded.game.timeline.cursor, carries: false });
  await ask('game.act', { intent: { ...intent, waive } });
  expect([state().flagged.length, flags().includes('the Big Stamp is scrap')]).toEqual([1, false]);

  await ask('plan.play', { place: 'bandstand' });
  await ask('game.act', { intent: { do: 'redo' } });
  await end('red');
  await ask('plan.confirm', { place: 'bandstand', outcome: 'outcome-2' });
  await ask('plan.play', { place: 'desk' });
  expect([names(state().opponents), names(state().threats)]).toEqual([
    ['The Registrar of Fines', 'Queue Marshal', 'Queue Marshal 2'],
    ['Midnight'],
  ]);
});

test('discarding a place’s battle takes back its rules’ flags, unless its outcome is confirmed', async () => {
  const { ask, submit, flags, end, state } = await afterTwoNights();
  const isScrap = () => flags().includes('the Big Stamp is scrap');
  const { id } = await ask('plan.play', { place: 'bandstand' });
  const discard = (discarded) => ask('journal.edit', { id, changes: { discarded } });
  await submit({ do: 'set-turn', side: 'red', phase: 'action' });
  const intent = { do: 'submit', command: { do: 'fire-rule', rule: 's3' } };
  const waive = (await ask('game.act', { intent })).verdict.refusals.map(({ id }) => id);
  await ask('game.act', { intent: { ...intent, waive } });
  expect([state().flagged.length, isScrap()]).toEqual([1, true]);
  await discard(true);
  expect(isScrap()).toBe(false);
  await discard(false);
  expect(isScrap()).toBe(true);

  await ask('plan.play', { place: 'bandstand' });
  await end('red');
  await ask('plan.confirm', { place: 'bandstand', outcome: 'outcome-2' });
  await discard(true);
  expect(isScrap()).toBe(true);
  await ask('plan.take-back', { place: 'bandstand' });
  expect(isScrap()).toBe(false);
});

test('a battle outside the plan reads the campaign’s flags, or those that it is started with', async () => {
  const { ask, state, flags } = await evening();
  await ask('plan.ready-campaign');
  const scenario = (await ask('plan.open')).plan.places[3].game.prepared;
  const table = await ask('scenario.create');
  await ask('scenario.save', { id: table, scenario });
  await ask('plan.set-flag', { flag: 'The  shush is OFF.', on: true });
  const battle = { table, ready: true, title: '', players: { red: '', blue: '' }, options: NO_OPTIONS };
  await ask('battle.create', battle);
  expect(names(state().rules.events)).toEqual(['Oompah!']);
  await ask('battle.create', { ...battle, flags: [] });
  expect([names(state().rules.events), flags().length]).toEqual([['Shhh!'], 1]);
});

test('the lab plays a place’s battle under today’s flags, and offers each the other way', async () => {
  const { ask } = await afterTwoNights();
  const { possibleChanges, scene } = await ask('lab.subject', { reference: placeReference('bandstand') });
  expect(possibleChanges.filter(({ kind }) => kind === 'flag').map(({ label }) => label)).toEqual([`Clear “${OFF}”`]);
  expect(scene.figures.filter(({ side }) => side === 'blue')).toHaveLength(5);
});

test('the lab changes a place’s battle as it is under today’s flags, and Undo gives back the very same', async () => {
  const { ask } = await afterTwoNights();
  const [reference, change] = [placeReference('bandstand'), 'The Home Guard gains Beekeepers'];
  const look = async () => ({ plan: (await ask('plan.open')).plan, ...(await ask('lab.subject', { reference })) });
  const before = await look();
  await ask('lab.run', { reference, changes: [change], games: 1, seed: 1, levels: { red: 'quick', blue: 'quick' } });
  await ask('lab.cancel');
  await ask('lab.apply', { change });
  const { plan, scene, version } = await look();
  expect(scene.figures.filter(({ side }) => side === 'blue')).toHaveLength(6);
  // The unit that the flag keeps out is still in the scenario.
  expect(plan.places[3].game.prepared.readyForces.blue).toHaveLength(7);
  expect(version).not.toBe(before.version);
  await ask('lab.undo');
  expect(await look()).toEqual(before);
});

test('the players’ printed copy is the battle under today’s flags, even while the secrets are hidden', async () => {
  const { ask } = await afterTwoNights();
  const scenario = (await ask('plan.open')).plan.places[3].game.prepared;
  await ask('app.view-as', { viewer: AS_PUBLIC });
  const copy = scenarioKnownTo(AS_PUBLIC, await ask('print.under-flags', { scenario }));
  expect([names(copy.rules.events), copy.readyForces.blue.length]).toEqual([['Oompah!'], 5]);
  expect(JSON.stringify(copy)).not.toMatch(/Shush|is scrap/);
});

async function withPictures() {
  const club = await afterTwoNights();
  const picture = await club.ask('picture.add', { webp: webp('map').toString('base64') });
  const backdrop = await club.ask('picture.keep', { webp: webp('desk').toString('base64') });
  const plan = structuredClone((await club.ask('plan.open')).plan);
  plan.map = { is: 'picture', picture };
  plan.places[5].game.prepared.backdrop = backdrop;
  await club.ask('plan.save', { plan, label: 'Change the map' });
  await club.store.idle();
  const holdsPictures = ({ folder, session }) =>
    [picture, backdrop].every((name) =>
      existsSync(join(folder.root, 'campaigns', session.campaign.saved.id, 'assets', name)),
    );
  return { ...club, plan, holdsPictures };
}

test('an unplayed export has the plan, its pictures, the armies and the crew, and nothing of play', async () => {
  const { ask, campaigns, folder, plan, holdsPictures } = await withPictures();
  await ask('party.change', { change: { do: 'set-gumption', who: 'dot', gumption: 1, reason: 'A private joke' } });
  await ask('party.change', { change: { do: 'edit-hero', who: 'dot', changes: { player: 'Annabel' } } });
  await ask('armies.change', { change: { do: 'set-carrying', on: true } });
  await ask('armies.change', { change: { do: 'set-damage', unit: 'red-tanks', damage: 4 } });
  await ask('scenario.create', { table: 'Beacon Hill' });
  const battle = { table: 'Beacon Hill', ready: true, players: { red: '', blue: '' }, options: NO_OPTIONS };
  await ask('battle.create', { ...battle, title: 'For later', unseen: true });
  const file = join(folder.root, 'unplayed.sorcampaign');
  await campaigns.exportUnplayedTo(file);

  const other = await evening();
  const { home, imported } = await other.ask('campaign.import', { file });
  expect([imported.isCopy, home.campaign.games.map(({ title }) => title)]).toEqual([false, ['For later']]);
  expect(await other.ask('plan.open')).toMatchObject({ plan, labels: { undo: null } });
  expect([other.flags(), await other.offered(), holdsPictures(other)]).toEqual([[], ['The Turnip Fields: open'], true]);
  expect(home.party.crew.map(({ gumption }) => gumption)).toEqual([3, 3, 3]);
  expect(JSON.stringify(other.session.campaign.saved)).not.toMatch(/Annabel|private joke/);
  const { units, carriesDamage } = await other.ask('armies.open');
  expect([units.length, units.some(({ damage }) => damage > 0), carriesDamage]).toEqual([12, false, true]);
});

async function importedUnplayed({ campaigns, folder }) {
  const file = join(folder.root, 'unplayed.sorcampaign');
  await campaigns.exportUnplayedTo(file);
  const other = await evening();
  await other.ask('campaign.import', { file });
  return other;
}

test('an unplayed export has the units that were raised, and none that replaced them', async () => {
  const club = await evening();
  const { ask, session } = club;
  const change = (change) => ask('armies.change', { change });
  await ask('plan.ready-campaign');
  const { units: raised } = await change({ do: 'set-carrying', on: true });
  await club.settle('fields', 'blue');
  const game = session.game.id;
  const [{ proposed }] = (await ask('armies.review', { game })).lines;
  await change({ do: 'carry-over', game, lines: [{ ...proposed, destroyed: true }] });
  expect((await change({ do: 'replace', unit: proposed.unit })).units).toHaveLength(13);
  expect((await (await importedUnplayed(club)).ask('armies.open')).units).toEqual(raised);
});

test('an unplayed export has a scuffle that was played outside the plan, as it began', async () => {
  const club = await afterTwoNights();
  await club.ask('scuffle.example', {});
  await club.ask('scuffle.create', { scene: EXAMPLE_SCENE, heroes: ['dot'] });
  await club.submit({ do: 'remove', who: 'beast' });
  await club.end('The crew won');
  const { prepared } = (await importedUnplayed(club)).session.campaign.saved;
  expect(prepared).toMatchObject([{ scene: EXAMPLE_SCENE }]);
});

test.each([
  { do: 'set-veterans', on: true },
  { do: 'set-house-rules', figures: { destroyedAt: 20 } },
])('a restore point’s preview tells that it takes back $do', async (change) => {
  const { ask } = await evening();
  await ask('plan.ready-campaign');
  const [{ id }] = (await ask('points.make', { name: 'Before' })).points;
  await ask('armies.change', { change });
  expect((await ask('points.preview', { id })).changes.map(({ what }) => what)).toEqual([
    change.on ? 'The standing armies' : 'The house rules',
  ]);
});

test('an ordinary export and a restore point have the plan as far as it has been played', async () => {
  const club = await withPictures();
  const { ask, campaigns, folder, session, plan, holdsPictures } = club;
  const file = join(folder.root, 'midway.sorcampaign');
  await campaigns.exportTo(session.campaign.saved.id, file, 'used');
  const other = await evening();
  await other.ask('campaign.import', { file });
  expect([other.flags(), await other.offered(), holdsPictures(other)]).toEqual([
    club.flags(),
    ['Bandstand Hill: open'],
    true,
  ]);

  const [{ id }] = (await ask('points.make', { name: 'Midway' })).points;
  await ask('plan.set-flag', { flag: OFF, on: false });
  await ask('plan.save', { plan: null, label: 'Give up the plan' });
  expect((await ask('home')).plan).toBeNull();
  expect(JSON.stringify(await ask('points.preview', { id }))).toMatch(/Back again: “The Turnip Fields”/);
  await ask('points.restore', { id });
  expect([(await ask('plan.open')).plan, club.flags().includes(OFF), holdsPictures(club)]).toEqual([plan, true, true]);
});

test.each([
  [false, ['Hardbacks', 'Book Trolleys', 'Rolling Stacks', 'The Big Stamp']],
  [true, ['Page Turners', 'Hardbacks', 'Book Trolleys', 'Rolling Stacks', 'The Big Stamp']],
])('a lost unit’s part in the next battle is played only by a replacement (%s)', async (replaced, fielded) => {
  const { ask, end, settle, state, session } = await evening();
  const change = (change) => ask('armies.change', { change });
  await ask('plan.ready-campaign');
  await change({ do: 'set-carrying', on: true });
  await ask('plan.play', { place: 'fields' });
  await end('blue');
  await ask('plan.confirm', { place: 'fields', outcome: 'outcome-1' });
  const game = gameAt(session.ledger, session.campaign.saved.plan.places[0]).id;
  const lines = (await ask('armies.review', { game })).lines.map(({ proposed }) =>
    proposed.unit === 'red-rifles' ? { ...proposed, destroyed: true, replaced } : proposed,
  );
  await change({ do: 'carry-over', game, lines });
  await settle('hall', 'They struck a deal');
  await settle('library', 'The crew got away');
  await ask('plan.play', { place: 'bandstand' });
  expect(state().units.flatMap(({ side, profile }) => (side === 'red' ? [profile.name] : []))).toEqual(fielded);
});

test('a flag that is changed on the home screen is undone there in its turn', async () => {
  const { ask, flags } = await evening();
  await ask('plan.ready-campaign');
  await ask('plan.set-flag', { flag: OFF, on: true, atHome: true });
  await ask('plan.set-flag', { flag: OFF, on: true, atHome: true });
  await ask('plan.set-flag', { flag: 'it rains', on: true });
  expect((await ask('home')).party.labels.undo).toBe('Set a flag');
  expect((await ask('home.undo')).party.labels.undo).toBeNull();
  expect(flags()).toEqual(['it rains']);
  await ask('home.redo');
  expect(flags()).toEqual([OFF, 'it rains']);
});

test('what is confirmed on the home screen is undone there, and a redo never counts it twice', async () => {
  const { ask, end, offered, session } = await evening();
  await ask('plan.ready-campaign');
  await ask('plan.play', { place: 'fields' });
  await end('blue');
  await ask('home');
  await ask('plan.confirm', { place: 'fields', outcome: 'outcome-1', atHome: true });
  await ask('home.undo');
  expect(await offered()).toEqual(['The Turnip Fields: ended']);
  await ask('home.redo');
  expect(await offered()).toEqual(['The Village Hall: open']);

  await ask('home.undo');
  await ask('plan.confirm', { place: 'fields', outcome: 'outcome-2' });
  const { plan } = session.ledger.stored.ledger;
  await ask('home.redo');
  expect(session.ledger.stored.ledger.plan).toEqual(plan);
});
