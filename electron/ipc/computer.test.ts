import { expect, test } from 'vitest';
import { NO_SEATS } from '#shared/battle/computer';
import { NO_OPTIONS } from '#shared/battle/terms';
import { temporaryFolder } from '../storage/testing/folder';
import { requestsOn } from './testing/requests';

async function open(levels, { ready = true, realDice = false } = {}) {
  const folder = temporaryFolder();
  const { session, store, handlers: ask } = await requestsOn(folder.store());
  const players = { red: '', blue: '' };
  const { id } = await ask['battle.create']({ table: 'Beacon Hill', ready, title: '', players, options: NO_OPTIONS });
  const seat = (given) =>
    ask['computer.seat']({ seats: { ...NO_SEATS, realDice, levels: { red: null, blue: null, ...given } } });
  seat(levels);
  async function go() {
    const plan = await ask['computer.plan']({});
    if (plan) await ask['computer.play'](plan);
    return plan;
  }
  const diceOff = () => {
    const [red, blue] = session.loaded.game.underWay.open.dice;
    session.act({ do: 'answer', answers: { [red.key]: 6, [blue.key]: 1 } });
  };
  return {
    folder,
    store,
    id,
    session,
    ask,
    seat,
    go,
    diceOff,
    now: () => session.loaded.game.state,
    draw: (card) => session.act({ do: 'answer', answers: { card: { card } } }),
    pass: () => session.act({ do: 'submit', command: { do: 'pass' } }),
    async playOn(most = 20) {
      for (let goes = 0; goes < most && (await go()); goes++);
    },
  };
}

test('it plays its own turn and no other, and one undo goes back to the person’s action', async () => {
  const { session, go, diceOff, draw, pass, playOn, now } = await open({ blue: 'quick' });
  expect(await go()).toBeNull();
  diceOff();
  draw('9C');
  expect(await go()).toBeNull();
  pass();
  await playOn();
  expect(now()).toMatchObject({ turn: 3, side: 'red', phase: 'event' });
  const played = now();
  expect(session.view().play.log.lines.some(({ text }) => text.includes('Computer: '))).toBe(true);

  session.act({ do: 'undo' });
  expect(now()).toMatchObject({ turn: 1, side: 'red', phase: 'action' });
  session.act({ do: 'redo' });
  expect(now()).toEqual(played);
});

test('with real dice it waits for the card, and typing that card is a decision that undo stops at', async () => {
  const { session, go, diceOff, draw, now } = await open({ red: 'quick' }, { realDice: true });
  diceOff();
  expect(await go()).toBeNull();
  draw('9C');
  expect(await go()).toMatchObject({ side: 'red' });
  session.act({ do: 'undo' });
  expect(now()).toMatchObject({ turn: 1, phase: 'event', drawn: [] });
});

test('with both sides it finishes a battle, and undo then takes back one step', async () => {
  const { session, playOn, now } = await open({ red: 'quick', blue: 'random' });
  await playOn(3000);
  const { turn, result } = now();
  expect(result).not.toBeNull();
  session.act({ do: 'undo' });
  expect(now()).toMatchObject({ result: null, turn: expect.toBeOneOf([turn, turn - 1]) });
}, 60_000);

test('a plan lapses when the side is taken back, or the battle moves on', async () => {
  const { session, ask, seat, diceOff, draw, now } = await open({ red: 'quick' });
  diceOff();
  draw('9C');
  const before = now();
  const plan = await ask['computer.plan']({});
  seat({});
  await ask['computer.play'](plan);
  expect(now()).toBe(before);

  seat({ red: 'quick' });
  const second = await ask['computer.plan']({});
  session.act({ do: 'undo' });
  await ask['computer.play'](second);
  expect(now()).toMatchObject({ phase: 'event', drawn: [] });
});

test('it picks and deploys a legal force once, and the seats outlast a restart', async () => {
  const { folder, store, id, session, playOn, go, now } = await open({ blue: 'quick' }, { ready: false });
  await playOn();
  expect(now().units.map(({ side }) => side)).toEqual(Array(6).fill('blue'));
  expect(session.view().view.setUp.blue.limits.every(({ met }) => met)).toBe(true);
  session.act({ do: 'submit', command: { do: 'remove-unit', unit: now().units[0].id } });
  expect(await go()).toBeNull();

  await store.idle();
  const again = await requestsOn(folder.store());
  expect((await again.session.openGame(id)).computer.levels).toEqual({ red: null, blue: 'quick' });
  await again.store.idle();
});

test('the TV names its side in a replay too, and in a result that is shown after the game is put away', async () => {
  const sent = [];
  const { ask, session } = await requestsOn(temporaryFolder().store(), ({ view }) => sent.push(view));
  const shown = () => [sent.at(-1).kind, sent.at(-1).sides.red.player, sent.at(-1).sides.blue.player];
  const players = { red: 'Ada', blue: '' };
  await ask('battle.create', { table: 'Beacon Hill', ready: true, title: '', players, options: NO_OPTIONS });
  await ask('computer.seat', { seats: { ...NO_SEATS, levels: { red: 'quick', blue: 'quick' } } });
  const [red, blue] = session.loaded.game.underWay.open.dice;
  await ask('game.act', { intent: { do: 'answer', answers: { [red.key]: 6, [blue.key]: 1 } } });
  await ask('game.act', { intent: { do: 'submit', command: { do: 'set-result', outcome: 'blue' } } });
  await ask('replay.look', { step: 1, by: 0, onTv: true });
  expect(sent.at(-1).result).toBeNull();
  expect(shown()).toEqual(['battle', 'Ada', 'Computer']);
  await ask('home');
  await ask('tv.show', { kind: 'result' });
  expect(shown()).toEqual(['result', 'Ada', 'Computer']);
});
