import { expect, onTestFinished, test, vi } from 'vitest';
import { scuffleSeating } from '../games/scuffle/seating';
import { Device, fetchFrom } from './testing/room';
import { atJimmysTurn, invitedToExample } from './testing/scuffles';

const KNACK = 'Lightning fast reflexes';
const respond = (response) => ({ do: 'respond', response });
const roll = (...faces) => ({ do: 'roll', ...(faces.length > 0 && { faces }) });
const decide = (app, allow) => app.ask('phones.decide', { waiting: app.phones.state.waiting[0].id, allow });

test('each hero rolls only their own situation dice, and one’s roll does not make another’s stale', async () => {
  const app = await invitedToExample();
  await app.submit({ do: 'round', outlook: 'tight-spot' });
  const [quinn, sandy] = [await Device.seated(app, 'Ann', 'quinn'), await Device.seated(app, 'Bob', 'sandy')];
  const { stamp } = sandy.place;
  expect(await quinn.order(roll())).toBe('done');
  expect(Object.keys(app.session.loaded.game.underWay.answers)).toEqual(['situation-1-quinn', 'situation-2-quinn']);
  expect(await quinn.order(roll(6, 6))).toBe('Nothing to roll');
  expect(await sandy.order(roll(3), { stamp })).toBe('Not those dice');
  expect(await sandy.order(roll(3, 7), { stamp })).toBe('A d6 has no 7');
  expect(await sandy.order(roll(6, 3), { stamp })).toBe('done');
  expect(sandy.view.situation).toBe('trading-blows');
});

test('a hero responds, is granted a Knack, rolls and chooses, and the outcome waits for the referee', async () => {
  const { app, jimmy, turn } = await atJimmysTurn();
  expect(jimmy.view.turn).toMatchObject({ responses: ['defend', 'counter', 'both'], needed: 15, chance: 0.3 });
  expect(await jimmy.order(roll())).toBe('What do you do?');
  expect(await jimmy.order(respond('act'))).toBe('Not now');
  expect(await jimmy.order(respond('both'))).toBe('done');
  expect(await jimmy.order({ do: 'use', name: 'Muscles' })).toBe('Not on your sheet');
  expect(await jimmy.order({ do: 'use', name: KNACK })).toBe('waiting');
  expect(await jimmy.order({ do: 'use', name: KNACK })).toBe('waiting');
  expect([jimmy.view.turn.needed, app.phones.state.waiting.length]).toEqual([20, 1]);
  await decide(app, true);
  expect((await jimmy.caughtUp()).view.turn).toMatchObject({ needed: 15, edges: [{ name: KNACK, granted: true }] });

  expect(await jimmy.order(roll(15, 1))).toBe('done');
  expect(jimmy.view.turn.result).toEqual({ success: true, twist: 'snag' });
  expect(await jimmy.order(respond('defend'))).toBe('The dice are down');
  expect(await jimmy.order({ do: 'choose', offered: 0 })).toBe('Nothing on offer');
  await app.submit({ ...turn().command, edits: { offer: ['A rockfall', 'A lost boot'] } });
  await jimmy.caughtUp();
  expect(await jimmy.order({ do: 'choose', offered: 1 })).toBe('done');
  expect(turn()).toMatchObject({
    open: { kind: 'confirm' },
    command: { edits: { story: 'A lost boot', offer: null } },
  });
});

test('the session itself lets a hero change nothing of a turn but its response', async () => {
  const { app, jimmy, turn } = await atJimmysTurn();
  const refusalsOf = (intent, seat = 'jimmy') =>
    app.session.act(intent, { is: 'player', device: jimmy.id, seat }).verdict.refusals.map(({ code }) => code);
  const revised = (changes) => ({ do: 'submit', command: { ...turn().command, ...changes } });
  for (const changes of [
    { modifier: 9 },
    { steps: [{ name: KNACK, shift: -1 }] },
    { facing: null },
    { edits: { harmTaken: 0 } },
  ])
    expect(refusalsOf(revised(changes))).toEqual(['not-yours']);
  expect(refusalsOf(revised({ response: 'both' }), 'quinn')).toEqual(['not-yours']);
  expect(refusalsOf(revised({ response: 'both' }))).toEqual([]);
  expect(refusalsOf({ do: 'chance' })).toEqual([]);
  expect(refusalsOf({ do: 'answer', answers: { [turn().open.key]: true } })).toEqual(['not-yours']);
  expect(refusalsOf(revised({ response: 'defend' }))).toEqual(['not-yours']);
});

test('a stale or repeated order does nothing, even after an undo', async () => {
  const { app, jimmy, turn } = await atJimmysTurn();
  await jimmy.order(respond('defend'));
  const { stamp } = jimmy.place;
  await app.submit({ ...turn().command, modifier: -2 });
  expect(await jimmy.order(roll(20, 6), { stamp })).toBe('The game has moved on');

  const sent = { say: 'order', number: 50, stamp: jimmy.place.stamp, order: roll(20, 6) };
  jimmy.say(sent);
  jimmy.say({ ...sent, number: 51 });
  await jimmy.caughtUp();
  expect(app.phones.state.acts).toBe(2);
  await app.act({ do: 'undo' });
  expect((await jimmy.caughtUp()).stamp).toBe(sent.stamp);
  jimmy.say(sent);
  await jimmy.caughtUp();
  expect(turn().answers).toEqual({});
});

test('a held order waits for the referee, who may say no, and dice do not wait', async () => {
  const { app, jimmy, turn } = await atJimmysTurn();
  await app.ask('phones.hold-orders', { on: true });
  expect(await jimmy.order(respond('defend'))).toBe('waiting');
  expect(await jimmy.order(respond('counter'))).toBe('waiting');
  expect(app.phones.state.waiting).toMatchObject([{ player: 'Cy', seat: 'Jimmy', words: 'Counterattack' }]);
  await decide(app, false);
  await jimmy.caughtUp();
  expect([turn().command.response, jimmy.notices]).toEqual([null, ['The referee said no: Counterattack']]);

  await jimmy.order({ do: 'use', name: KNACK });
  await jimmy.order(respond('both'));
  await app.ask('app.view-as', { viewer: { is: 'public' } });
  await jimmy.caughtUp();
  expect(app.phones.state.waiting.flatMap(({ words, command }) => [words, command])).toEqual([null, null, null, null]);
  const [{ id }] = app.phones.state.waiting;
  await decide(app, true);
  await app.ask('phones.decide', { waiting: id, allow: true });
  await decide(app, true);
  expect(turn().command).toMatchObject({ response: 'both', steps: [{ name: KNACK, shift: -1 }] });
  await jimmy.caughtUp();
  expect(await jimmy.order(roll())).toBe('done');
});

test('a waiting order keeps only what the game’s schema knows of', async () => {
  const { app, jimmy } = await atJimmysTurn();
  expect(await jimmy.order({ do: 'use', name: KNACK, padding: [[['stowaway']]] })).toBe('waiting');
  await app.store.idle();
  expect(jimmy.place.waiting.map(({ order }) => order)).toEqual([{ do: 'use', name: KNACK }]);
  expect(app.folder.text('phones.json')).not.toContain('stowaway');
});

test('a waiting order goes when it is taken back, its player is moved, or the referee acts for them', async () => {
  const { app, jimmy, turn } = await atJimmysTurn();
  await app.ask('phones.hold-orders', { on: true });
  const endings = [
    () => jimmy.say({ say: 'withdraw', waiting: jimmy.place.waiting[0].id }),
    async () => {
      for (const seat of ['sandy', 'jimmy']) await app.ask('phones.seat', { device: jimmy.id, seat });
    },
    async () => {
      await app.submit({ ...turn().command, response: 'defend' });
      await app.act({ do: 'chance' });
    },
  ];
  for (const end of endings) {
    expect(await jimmy.order(respond('both'))).toBe('waiting');
    await end();
    expect([(await jimmy.caughtUp()).waiting, app.phones.state.waiting]).toEqual([[], []]);
  }
  expect(jimmy.notices.at(-1)).toBe('The game moved on before the referee got to this: Both');
});

test('when orders overlap, no reply overtakes the view that shows what came of it', async () => {
  const app = await invitedToExample();
  await app.submit({ do: 'round', outlook: 'tight-spot' });
  const [quinn, sandy] = [await Device.seated(app, 'Ann', 'quinn'), await Device.seated(app, 'Bob', 'sandy')];
  await app.store.idle();
  // The disk finishes with each order only when it is told to.
  const saves = [];
  const flush = vi.spyOn(app.store, 'flush').mockImplementation(() => new Promise((done) => saves.push(done)));
  const facesAtReply = async (device) => (await device.order(roll(2, 5)), device.view.dice.map(({ face }) => face));
  const first = facesAtReply(quinn);
  await vi.waitUntil(() => app.phones.state.acts === 1);
  const firstSaves = saves.splice(0);
  const second = facesAtReply(sandy);
  await vi.waitUntil(() => app.phones.state.acts === 2);
  flush.mockRestore();
  for (const done of firstSaves) done();
  // Long enough for a reply to arrive, if one was sent.
  await fetchFrom(app.phones.state, '/');
  for (const done of saves) done();
  expect([await first, await second]).toEqual([
    [2, 5],
    [2, 5],
  ]);
});

test('each seat’s view is made once for a step, however many devices share it', async () => {
  const { app, jimmy } = await atJimmysTurn();
  await Device.seated(app, 'Di', 'jimmy');
  const view = vi.spyOn(scuffleSeating, 'view');
  onTestFinished(() => view.mockRestore());
  await jimmy.order(respond('both'));
  await app.ask('status');
  await jimmy.caughtUp();
  expect(view.mock.calls.map(([{ seat }]) => seat)).toEqual(['jimmy', 'quinn']);
});

test('a phone is told of an undo only if it changes what the phone shows', async () => {
  const { app, jimmy, quinn } = await atJimmysTurn();
  await jimmy.order(respond('defend'));
  await jimmy.order(roll(15, 3));
  await app.act({ do: 'undo' });
  await Promise.all([jimmy.caughtUp(), quinn.caughtUp()]);
  expect([jimmy.notices, quinn.notices]).toEqual([['The referee took back the last step.'], []]);
  expect(JSON.parse(jimmy.heard.at(-1)).say).toBe('notice');
  await jimmy.order(roll(15, 3));
  expect(jimmy.notices).toHaveLength(1);
});
