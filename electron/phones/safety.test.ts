import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REQUESTS } from '#shared/api/requests';
import { FAREWELLS, LIMITS } from '#shared/phones/limits';
import { localNetworks } from './networks';
import { Device, fetchFrom, openApp } from './testing/room';
import { atJimmysTurn, invitedToExample } from './testing/scuffles';

const BOTH = { do: 'respond', response: 'both' };
const NO_SEAT = 'You have no seat in this game. Ask the referee.';
const GAME_WORDS = /Bugblatter|Lightning|gumption|minerals|Hard|stamp/i;

const recordOf = (app) => structuredClone(app.session.loaded.game.record);
const statusOf = async (app, ...request) => (await fetchFrom(app.phones.state, ...request)).statusCode;

test('nothing listens before the invitation, or after it', async () => {
  const servers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'TCPServerWrap').length;
  const app = await openApp();
  await app.phones.resume();
  expect([app.phones.state, servers()]).toEqual([null, 0]);
  await app.ask('phones.invite');
  const { state } = app.phones;
  expect([(await fetchFrom(state, '/')).text, servers()]).toEqual(['The join page', 1]);
  const device = await Device.seated(app, 'Ann', null);
  await app.ask('phones.end');
  expect(await device.closed()).toBe(FAREWELLS.ended);
  await expect(fetchFrom(state, '/')).rejects.toThrow('ECONNREFUSED');
});

test('only addresses that the internet does not route are offered, Wi-Fi first', () => {
  const at = (...addresses) => addresses.map((address) => ({ address, internal: address.startsWith('127.') }));
  const interfaces = {
    lo: at('127.0.0.1'),
    docker0: at('172.17.0.1'),
    eth0: at('203.0.113.9', '10.1.2.3', '172.32.0.1', '100.64.0.1'),
    wlan0: at('2001:db8::1', 'fe80::1', '192.168.1.20'),
  };
  expect(localNetworks(interfaces).map(({ address }) => address)).toEqual(['192.168.1.20', '10.1.2.3', '172.17.0.1']);
});

test('a wrong Host or Origin gets nothing, and no path leads out of the page', async () => {
  const app = await invitedToExample();
  const { port } = new URL(app.phones.state.url);
  for (const headers of [{ host: `rebound.test:${port}` }, { origin: 'http://other.test' }, { origin: 'null' }]) {
    expect(await statusOf(app, '/', { headers })).toBe(403);
    await expect(Device.open(app, headers)).rejects.toThrow('403');
  }
  await expect(Device.open(app, { origin: undefined })).rejects.toThrow('403');
  expect(await statusOf(app, '/', { method: 'POST' })).toBe(405);
  const data = app.folder.root.split(/[\\/]/).at(-1);
  for (const path of [`/../${data}/phones.json`, `/%2e%2e/${data}/settings.json`, '/%', '/pictures/a/..', '/__proto__'])
    expect(await statusOf(app, path), path).toBe(404);
  const page = await fetchFrom(app.phones.state, '/', { headers: { range: 'bytes=9-2' } });
  expect(page.text).toBe('The join page');
  expect(page.headers['content-security-policy']).toContain("default-src 'none'");
});

test('a device that is not admitted reads only the seats’ names, and changes nothing', async () => {
  const { app, jimmy } = await atJimmysTurn();
  await app.store.idle();
  const [before, file] = [recordOf(app), app.folder.text('phones.json')];
  const strangers = [await Device.connect(app, 'a guess'), await Device.knock(app, 'Cy', 'jimmy')];
  for (const stranger of strangers) {
    expect(await stranger.order(BOTH, { stamp: jimmy.place.stamp })).toBe(NO_SEAT);
    expect(await stranger.ask({ say: 'preview', question: {} })).toEqual({ ok: false, error: NO_SEAT });
  }
  await app.store.idle();
  expect([recordOf(app), app.folder.text('phones.json')]).toEqual([before, file]);
  await jimmy.order(BOTH);
  for (const stranger of strangers) {
    expect((await stranger.caughtUp()).seats.map(({ name }) => name)).toEqual(['Quinn', 'Sandy', 'Jimmy']);
    expect(stranger.heard.join()).not.toMatch(GAME_WORDS);
  }
});

test('a removed device is cut off, and its key opens nothing', async () => {
  const { app, jimmy } = await atJimmysTurn();
  const before = recordOf(app);
  await app.ask('phones.remove', { device: jimmy.id });
  expect(await jimmy.closed()).toBe(FAREWELLS.removed);
  const again = await Device.connect(app, jimmy.key);
  expect(again.place).toMatchObject({ is: 'joining', name: null, admitted: false });
  expect(await again.order(BOTH, { stamp: jimmy.place.stamp })).toBe(NO_SEAT);
  const queued = { stamp: jimmy.place.stamp, order: BOTH };
  expect((await app.send('seat.order', queued, { is: 'player', device: jimmy.id, seat: 'jimmy' })).ok).toBe(false);
  expect(again.heard.join()).not.toMatch(GAME_WORDS);
  expect(recordOf(app)).toEqual(before);
});

test('a player can neither act for another nor send what the console does', async () => {
  const { app, jimmy, quinn } = await atJimmysTurn();
  await jimmy.order({ do: 'use', name: 'Lightning fast reflexes' });
  const before = recordOf(app);
  expect(await quinn.order(BOTH)).toBe('Not your turn');
  expect(await quinn.order(BOTH, { stamp: jimmy.place.stamp })).toBe('The game has moved on');
  expect(await quinn.order({ do: 'roll' })).toBe('Nothing to roll');
  expect(await jimmy.order({ do: 'undo' })).toBe('Not understood');
  quinn.say({ say: 'withdraw', waiting: jimmy.place.waiting[0].id });
  await quinn.ask({ say: 'join', name: 'Cy', seat: 'jimmy' });
  expect(quinn.view.sheet.name).toBe('Quinn');
  expect(quinn.heard.join()).not.toContain('Lightning');
  expect(app.phones.state).toMatchObject({ players: [{ name: 'Cy' }, { name: 'Ann' }], waiting: [{ player: 'Cy' }] });
  for (const name of Object.keys(REQUESTS).filter((each) => !each.startsWith('seat.')))
    expect(await app.send(name, {}, { is: 'player', device: jimmy.id, seat: 'jimmy' }), name).toEqual({
      ok: false,
      error: 'Only the referee may ask for that.',
    });
  expect(recordOf(app)).toEqual(before);
});

test('a device gets the pictures of its own view, and only while it has it', async () => {
  const { app, jimmy, quinn } = await atJimmysTurn();
  const [own, hidden] = ['a', 'b'].map((letter) => `${letter.repeat(64)}.webp`);
  for (const picture of [own, hidden])
    app.folder.put(join('campaigns', app.session.campaign.saved.id, 'assets', picture), picture[0]);
  await app.submit({ do: 'edit-hero', who: 'jimmy', changes: { portrait: { kind: 'picture', picture: own } } });
  const changes = { portrait: { kind: 'picture', picture: hidden }, shown: 'hidden' };
  await app.submit({ do: 'edit-opponent', who: 'beast', changes });
  const path = `${jimmy.place.pictures}/${own}`;
  expect((await fetchFrom(app.phones.state, path)).text).toBe('a');
  for (const other of [`${jimmy.place.pictures}/${hidden}`, `${quinn.place.pictures}/${own}`, `/pictures/guess/${own}`])
    expect(await statusOf(app, other)).toBe(404);
  await app.ask('phones.remove', { device: jimmy.id });
  expect(await statusOf(app, path)).toBe(404);
});

test('no file holds a key, and no campaign’s file a trace of a device', async () => {
  const { app, jimmy } = await atJimmysTurn();
  await jimmy.order(BOTH);
  await app.store.idle();
  const files = readdirSync(app.folder.root, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
  const holding = (text) =>
    files.filter(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1').includes(text));
  expect(Buffer.from(jimmy.key, 'base64url')).toHaveLength(32);
  expect(holding(jimmy.key)).toEqual([]);
  expect(new Set(holding(jimmy.id).map(({ name }) => name.replace('.prev', '')))).toEqual(new Set(['phones.json']));
});

test('malformed, huge and flooding messages are refused while play goes on', async () => {
  const { app, jimmy, quinn, turn } = await atJimmysTurn();
  const before = recordOf(app);
  const join = (name) => JSON.stringify({ say: 'join', number: 1, name, seat: null });
  const nested = `{"say":"order","number":1,"stamp":"a","order":${'['.repeat(15_000)}${']'.repeat(15_000)}}`;
  const malformed = ['', '{', 'null', '{"say":"game.act"}', join(' '), join('a'.repeat(25)), join('a\nb'), nested];
  for (const [message, code] of [
    ...malformed.map((each) => [each, 1008]),
    [Buffer.from('{"say":"ping"}'), 1008],
    [join('a'.repeat(LIMITS.messageBytes)), 1009],
  ]) {
    const sender = await Device.connect(app, quinn.key);
    sender.socket.send(message);
    expect(await sender.closed(), String(message).slice(0, 50)).toBe(code);
  }

  const garbage = connect(new URL(app.phones.state.url).port, '127.0.0.1').end('\0\0 no HTTP at all\r\n\r\n');
  expect(String((await once(garbage, 'data'))[0])).toContain('400');
  const flooder = await Device.connect(app, quinn.key);
  for (let number = 1; number <= 2000; number++) flooder.say({ say: 'preview', number, question: null });
  const pinger = await Device.connect(app);
  for (let ping = 0; ping < 2000; ping++) pinger.socket.ping();
  expect(recordOf(app)).toEqual(before);
  expect(await jimmy.order(BOTH)).toBe('done');
  expect([await flooder.closed(), await pinger.closed()]).toEqual([1006, 1006]);
  expect(flooder.heard.length).toBeLessThan(3 * LIMITS.messages.atOnce);
  expect(turn().command.response).toBe('both');
});

test('an address that asks for too much is turned away, and an open line plays on', async () => {
  const { app, jimmy } = await atJimmysTurn();
  const socket = connect(new URL(app.phones.state.url).port, '127.0.0.1');
  socket.write(`GET /none HTTP/1.1\r\nHost: ${new URL(app.phones.state.url).host}\r\n\r\n`.repeat(600));
  const answers = Buffer.concat(await socket.toArray()).toString();
  expect(answers).toContain('HTTP/1.1 429');
  expect(await jimmy.order(BOTH)).toBe('done');
});

test('strangers, knockers and players are each held to their number, and crowd no player out', async () => {
  const { app, jimmy } = await atJimmysTurn();
  const knockers = [];
  while (knockers.length < LIMITS.knocking) knockers.push(await Device.knock(app, `Guest ${knockers.length}`));
  const late = await Device.connect(app);
  expect((await late.ask({ say: 'join', name: 'Late', seat: null })).error).toMatch(/^Too many people/);
  for (const { id } of knockers) await app.ask('phones.seat', { device: id, seat: null });
  for (const name of ['Eleventh', 'Twelfth']) await Device.seated(app, name, null);
  await expect(Device.seated(app, 'Thirteenth', null)).rejects.toThrow('At most 12 devices');

  for (let more = 0; more < LIMITS.strangers - 1; more++) await Device.connect(app);
  await late.closed();
  expect(await jimmy.order(BOTH)).toBe('done');
});
