import { once } from 'node:events';
import { cp } from 'node:fs/promises';
import { createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { NO_OPTIONS } from '#shared/battle/terms';
import { FAREWELLS } from '#shared/phones/limits';
import { signatureOf } from '#shared/wire';
import { TABLE_NAMES } from '../games/battle/content/catalogue';
import { temporaryFolder } from '../storage/testing/folder';
import { Device, fetchFrom, LOOPBACK, openApp } from './testing/room';
import { atJimmysTurn, invitedToExample } from './testing/scuffles';

const BOTH = { do: 'respond', response: 'both' };

/** The app started afresh on what was on the disk, as after a kill. `meanwhile` is given that folder. */
async function restarted(app, meanwhile = () => {}) {
  await app.store.idle();
  const folder = temporaryFolder();
  await cp(app.folder.root, folder.root, { recursive: true });
  await app.phones.end();
  await meanwhile(folder);
  const next = await openApp(folder);
  await next.phones.resume();
  return next;
}

test('after a restart a phone finds the same address, seat, step and waiting order', async () => {
  const { app, jimmy, quinn } = await atJimmysTurn();
  await jimmy.order({ do: 'use', name: 'Lightning fast reflexes' });
  await app.ask('phones.remove', { device: quinn.id });
  const [{ url }, { id }, { place }] = [app.phones.state, app.session.game, jimmy];
  const next = await restarted(app);
  expect(next.phones.state.url).toBe(url);
  const back = await Device.connect(next, jimmy.key);
  expect(back.place).toMatchObject({ is: 'joining', admitted: true, seats: [] });
  await next.ask('game.open', { id });
  expect(await back.caughtUp()).toEqual(place);
  expect((await Device.connect(next, quinn.key)).place.name).toBeNull();
});

test('a side’s stamp and waiting order outlast a restart, whatever other tables the app has seen', async () => {
  const app = await openApp();
  const [players, options] = [{ red: '', blue: '' }, NO_OPTIONS];
  const { id } = await app.ask('battle.create', { table: TABLE_NAMES[0], ready: true, title: '', players, options });
  await app.act({ do: 'answer', answers: { 'dice-off-1-red': 6, 'dice-off-1-blue': 1 } });
  await app.act({ do: 'answer', answers: { card: { card: '9C' } } });
  await app.ask('phones.invite');
  await app.ask('phones.hold-orders', { on: true });
  const red = await Device.seated(app, 'Ann', 'red');
  expect(await red.order({ do: 'pass' })).toBe('waiting');
  const { stamp, waiting } = red.place;
  const next = await restarted(app, () => {
    for (let width = 1; width <= 20; width++) signatureOf({ width, walls: [], terrain: [] });
  });
  await next.ask('game.open', { id });
  const back = await Device.connect(next, red.key);
  expect([back.place.stamp, back.place.waiting]).toEqual([stamp, waiting]);
});

test('an invitation does not come back once ended, after twelve hours, or from a damaged file', async () => {
  const ended = await invitedToExample();
  await ended.ask('phones.end');
  expect((await restarted(ended)).phones.state).toBeNull();

  const damaged = await restarted(await invitedToExample(), (folder) => folder.put('phones.json', '{'));
  expect(damaged.phones.state).toBeNull();

  onTestFinished(() => vi.useRealTimers());
  const later = () => vi.setSystemTime(Date.now() + 7 * 3_600_000);
  const afterSeven = await restarted(await invitedToExample(), later);
  expect(afterSeven.phones.state.url).not.toBeNull();
  expect((await restarted(afterSeven, later)).phones.state).toBeNull();
});

test('a running app ends an invitation after twelve hours with no player connected, and not before', async () => {
  const { app, jimmy, quinn } = await atJimmysTurn();
  const { invitation, state } = app.phones;
  onTestFinished(() => vi.useRealTimers());
  const after = (hours) => (vi.setSystemTime(Date.now() + hours * 3_600_000), invitation.watch());
  await after(7);
  await after(7);
  for (const { socket } of [jimmy, quinn]) socket.close();
  await vi.waitUntil(() => app.phones.state.players.every(({ connected }) => !connected));
  await Device.knock(app, 'Stranger');
  await after(11);
  expect(app.phones.state.url).toBe(state.url);
  await after(2);
  expect([app.phones.state, app.settings.values.inviting]).toEqual([null, false]);
  await expect(fetchFrom(state, '/')).rejects.toThrow('ECONNREFUSED');
});

test('a new invitation knows none of the last one’s keys', async () => {
  const { app, jimmy } = await atJimmysTurn();
  await app.ask('phones.end');
  await app.ask('phones.invite');
  expect((await Device.connect(app, jimmy.key)).place).toMatchObject({ is: 'joining', admitted: false });
});

test('if its port is taken after a restart, it says so, and moves only when the referee chooses', async () => {
  const app = await invitedToExample();
  const { url } = app.phones.state;
  const other = createServer();
  onTestFinished(() => other.close());
  const next = await restarted(app, () => once(other.listen(new URL(url).port, '127.0.0.1'), 'listening'));
  expect(next.phones.state).toMatchObject({ url: null, trouble: expect.stringContaining('Another program') });
  await next.ask('phones.invite', { network: '127.0.0.1' });
  expect(next.phones.state.url).toMatch(/^http:\/\/table\.test:/);
});

test('it waits for a network, keeps to the one that it is on, and comes back with it', async () => {
  let networks = [];
  const app = await invitedToExample(undefined, () => networks);
  expect(app.phones.state).toMatchObject({ url: null, trouble: expect.stringContaining('no local network') });
  const on = async (...now) => ((networks = now), await app.phones.invitation.listen(), app.phones.state);
  const other = { name: 'Cable', address: '127.0.0.2', host: 'cable.test' };
  const { url } = await on(LOOPBACK, other);
  expect(await on(other)).toMatchObject({ url: null, trouble: expect.stringContaining('has left the network') });
  expect((await on(other, LOOPBACK)).url).toBe(url);
  await expect(app.ask('phones.invite', { network: '127.0.0.3' })).rejects.toThrow('no longer on that network');
});

// Other systems answer at 127.0.0.1 alone.
test.runIf(process.platform === 'linux')(
  'the referee picks among several networks, and the TV’s code follows',
  async () => {
    const app = await invitedToExample(undefined, () => [
      LOOPBACK,
      { name: 'Cable', address: '127.0.0.2', host: 'cable.test' },
    ]);
    await app.ask('phones.show-on-tv');
    await Device.connect(app);
    await app.ask('phones.invite', { network: '127.0.0.2' });
    expect(app.presenter.message.view).toEqual({ kind: 'invitation', url: expect.stringContaining('cable.test') });
    await Device.connect(app);
    await app.ask('phones.end');
    expect(app.presenter.message.view.kind).toBe('scuffle');
  },
);

test('the console hears when nobody has come for a while, until somebody does', async () => {
  const app = await invitedToExample();
  expect(app.phones.state.nobodyCame).toBe(false);
  onTestFinished(() => vi.useRealTimers());
  vi.setSystemTime(Date.now() + 60_000);
  await app.phones.invitation.listen();
  expect(app.phones.state.nobodyCame).toBe(true);
  await Device.connect(app);
  expect(app.phones.state.nobodyCame).toBe(false);
});

test('a second tab takes the seat over from the first', async () => {
  const { app, jimmy } = await atJimmysTurn();
  const second = await Device.connect(app, jimmy.key);
  expect(await jimmy.closed()).toBe(FAREWELLS.replaced);
  expect(await second.order(BOTH)).toBe('done');
});

test('a hero is kept from scuffle to scuffle, but not into another campaign', async () => {
  const { app, jimmy } = await atJimmysTurn();
  const campaign = app.session.campaign.saved.id;
  await app.ask('home');
  expect(await jimmy.caughtUp()).toMatchObject({ is: 'joining', admitted: true, seats: [] });
  const { id } = await app.ask('scuffle.example');
  expect((await jimmy.caughtUp()).view.sheet.name).toBe('Jimmy');
  await app.ask('campaign.create', { name: 'Another' });
  await app.ask('scuffle.example');
  expect(await jimmy.caughtUp()).toMatchObject({ is: 'joining', admitted: true });
  await app.ask('campaign.open', { id: campaign });
  await app.ask('game.open', { id });
  expect((await jimmy.caughtUp()).view.sheet.name).toBe('Jimmy');
});

test.each([
  ['Freeze', ['tv.freeze', { on: true }], ['tv.freeze', { on: false }]],
  ['Blackout', ['tv.black-out', { on: true }], ['tv.black-out', { on: false }]],
  ['a replay on the TV', ['replay.look', { step: 0, by: 0, onTv: true }], ['replay.end']],
])('%s pauses the phones', async (_, begin, end) => {
  const { app, jimmy } = await atJimmysTurn();
  const { stamp } = jimmy.place;
  await app.ask(...begin);
  expect(await jimmy.caughtUp()).toEqual({ is: 'paused' });
  expect(await jimmy.order(BOTH, { stamp })).toBe('The game is paused');
  await app.ask(...end);
  await jimmy.caughtUp();
  expect(await jimmy.order(BOTH)).toBe('done');
});

test('a game that is being prepared, or only looked at, is on no phone', async () => {
  const { app, jimmy } = await atJimmysTurn();
  app.session.editOpenGame({ unseen: true });
  await app.ask('status');
  expect(await jimmy.caughtUp()).toMatchObject({ is: 'joining', seats: [] });
  const { id } = app.session.editOpenGame({ unseen: false });
  await app.ask('home');
  await app.ask('replay.open', { id });
  expect(await jimmy.caughtUp()).toMatchObject({ is: 'joining', seats: [] });
});
