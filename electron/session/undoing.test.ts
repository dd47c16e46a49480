import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AS_PUBLIC } from '#shared/game/viewer';
import { EMPTY_SCENE, newHero, newOpponentSheet, opponentFrom } from '#shared/scuffle/sheets';
import { requestsOn } from '../ipc/testing/requests';
import { gameFile } from '../storage/layout';
import { temporaryFolder } from '../storage/testing/folder';

async function open(folder = temporaryFolder()) {
  const app = await requestsOn(folder.store());
  return { ...app, folder, restart: () => app.store.idle().then(() => open(folder)) };
}

test('New scuffle takes back scenes, listed opponents and heroes in the order they were made, after a restart', async () => {
  const first = await open();
  const seen = async ({ ask }) => {
    const { party, opponents, prepared } = await ask('scuffle.shelf');
    return { crew: party.crew, opponents, prepared };
  };
  const scene = { ...EMPTY_SCENE, opponents: [opponentFrom('o', newOpponentSheet('Lurker', 3, 1))] };
  const prepare = (changes, visit?) => ['scuffle.prepare', { id: 'one', scene: { ...scene, ...changes }, visit }];
  const steps = [
    [prepare({})],
    [['scuffle.forget-opponent', { name: 'Parking Drone' }]],
    [prepare({ note: 'An e' }, 'a'), prepare({ note: 'An egg' }, 'a')],
    [['scuffle.keep-opponent', { sheet: newOpponentSheet('Glass Mantis', 9, 9) }]],
    [['party.change', { change: { do: 'add-hero', hero: newHero('ace', 'Ace', 0) } }]],
    [prepare({ note: '' }, 'b')],
    [['scuffle.forget-opponent', { name: 'Dock Rat' }]],
    [prepare({ opponents: [] })],
    [['scuffle.prepare', { id: 'one', scene: null }]],
  ];
  const states = [await seen(first)];
  for (const requests of steps) {
    for (const [name, request] of requests) await first.ask(name, request);
    expect(await seen(first)).not.toEqual(states.at(-1));
    states.push(await seen(first));
  }
  await first.ask('journal.next-time', { text: 'Not for this screen to undo' });
  await first.ask('home.undo');

  const app = await first.restart();
  await app.ask('app.view-as', { viewer: AS_PUBLIC });
  for (const state of states.slice(0, -1).reverse()) {
    const { shelf } = await app.ask('scuffle.travel', { direction: 'undo' });
    expect(JSON.stringify(shelf.labels)).not.toMatch(/Lurker|egg|Drone|Mantis|Rat/);
    expect(await seen(app)).toEqual(state);
  }
  expect((await app.ask('scuffle.shelf')).labels.undo).toBeNull();
  for (const state of states.slice(1)) {
    await app.ask('scuffle.travel', { direction: 'redo' });
    expect(await seen(app)).toEqual(state);
  }
  expect((await app.ask('scuffle.shelf')).labels.redo).toBeNull();
});

test('renaming and discarding are steps at home, between the notes', async () => {
  const first = await open();
  const { id, title } = await first.ask('scuffle.example');
  await first.ask('journal.next-time', { text: 'The egg' });
  await first.ask('journal.edit', { id, changes: { title: 'Second' } });
  await first.ask('campaign.rename', { name: 'Tuesdays' });
  await first.ask('journal.edit', { id, changes: { discarded: true } });
  await first.ask('journal.edit', { id, changes: { discarded: true } });

  const { ask } = await first.restart();
  const after = async (request) => {
    const { name, nextTime, games } = (await ask(request)).campaign;
    return [name, nextTime, games[0].title, games[0].discarded];
  };
  expect(await after('home.undo')).toEqual(['Tuesdays', 'The egg', 'Second', false]);
  expect(await after('home.undo')).toEqual(['My campaign', 'The egg', 'Second', false]);
  expect(await after('home.undo')).toEqual(['My campaign', 'The egg', title, false]);
  expect(await after('home.undo')).toEqual(['My campaign', '', title, false]);
  for (let left = 3; left > 0; left--) await ask('home.redo');
  expect(await after('home.redo')).toEqual(['Tuesdays', 'The egg', 'Second', true]);
});

test('a renamed game whose file is lost does not bar the way to earlier steps', async () => {
  const { ask, session, store, folder } = await open();
  const { id } = await ask('scuffle.example');
  await ask('home');
  await ask('journal.next-time', { text: 'The egg' });
  await ask('journal.edit', { id, changes: { title: 'Second' } });
  await store.idle();
  await rm(join(folder.root, gameFile(session.campaign.saved.id, id)));
  await expect(ask('home.undo')).rejects.toThrow();
  expect((await ask('home.undo')).campaign.nextTime).toBe('');
});

test('a half-typed note is no step until its game is reopened, and then only if it changes something', async () => {
  let app = await open();
  const { id } = await app.ask('scuffle.example');
  const noting = (note) => ({ do: 'set-scene', changes: { note } });
  const now = () => [app.session.loaded.game.state.note, app.session.loaded.game.timeline.cursor];
  async function reopened() {
    app = await app.restart();
    await app.ask('game.open', { id });
    return now();
  }
  const before = now();
  for (const note of ['An', 'An e', 'An egg']) await app.ask('game.typing', { id, command: noting(note) });
  expect(now()).toEqual(before);
  expect(await reopened()).toEqual(['An egg', 1]);
  await app.ask('game.typing', { id, command: noting('An egg') });
  expect(await reopened()).toEqual(['An egg', 1]);
  await app.ask('game.typing', { id, command: noting('Two') });
  await app.ask('game.act', { intent: { do: 'submit', command: noting('Two eggs') } });
  expect(await reopened()).toEqual(['Two eggs', 2]);
});

test('a report has a crashed game’s half-typed note, and a half-typed Snag comes back with its turn', async () => {
  let app = await open();
  const { id } = await app.ask('scuffle.example');
  await app.ask('game.typing', { id, command: { do: 'set-scene', changes: { note: 'An egg' } } });
  app = await app.restart();
  expect((await app.ask('report.gather', { id, secrets: true })).notes).toContain('An egg');
  expect(JSON.stringify(await app.ask('report.gather', { id, secrets: false }))).not.toContain('An egg');

  await app.ask('game.open', { id });
  for (const intent of [{ do: 'submit', command: { do: 'round', outlook: 'evenly-matched' } }, { do: 'chance' }])
    await app.ask('game.act', { intent });
  const { command } = app.session.loaded.game.underWay;
  await app.ask('game.typing', { id, command: { ...command, edits: { story: 'The roof' } } });
  app = await app.restart();
  await app.ask('game.open', { id });
  expect(app.session.loaded.game.underWay.command.edits).toEqual({ story: 'The roof' });
});

test.each([
  ['home.undo', () => ({})],
  ['home.redo', () => ({})],
  ['home.view', () => ({})],
  ['journal.edit', (id) => ({ id, changes: { title: 'Late' } })],
])('%s, if it comes just after a game was opened, leaves the game open', async (name, requestFor) => {
  const { ask } = await open();
  const { id } = await ask('scuffle.example');
  await ask('home');
  await ask('journal.next-time', { text: 'Bring dice' });
  await ask('game.open', { id });
  await ask(name, requestFor(id));
  expect(await ask('game.view')).toMatchObject({ id });
});
