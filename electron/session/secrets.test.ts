import { describe, expect, test } from 'vitest';
import { AS_PUBLIC, AS_REFEREE } from '#shared/game/viewer';
import { EMPTY_SCENE, newOpponentSheet, opponentFrom } from '#shared/scuffle/sheets';
import { requestsOn } from '../ipc/testing/requests';
import { temporaryFolder } from '../storage/testing/folder';

const OPTIONS = { cover: 0, supportSeesTargetOnly: false, redWinsWhenBlueCannot: false };
const TABLE = 'Market Day at Tolliver';

async function openApp() {
  const sent = [];
  const app = await requestsOn(temporaryFolder().store(), (message) => sent.push(message));
  const { ask, session } = app;
  const act = async (intent) => expect((await ask('game.act', { intent })).verdict.refusals).toEqual([]);
  const game = () => session.loaded.game;
  const submit = (command) => {
    const waive = session.loaded.kind.rules.check(game().state, command).map(({ id }) => id);
    return act({ do: 'submit', command, waive });
  };
  return {
    ...app,
    act,
    submit,
    game,
    sent,
    battle: (choices) =>
      ask('battle.create', {
        ...{ table: TABLE, ready: false, title: '', players: { red: '', blue: '' }, options: OPTIONS },
        ...choices,
      }),
    aunties: () => ({ veteran: { id: 'v', name: 'Iron Aunties', brought: 0 }, profile: game().state.roster[0] }),
    unit: () => game().state.units.find(({ veteran }) => veteran).id,
    scuffle: () =>
      ask('scuffle.create', {
        scene: { ...EMPTY_SCENE, opponents: [opponentFrom('o', newOpponentSheet('Iron Aunties', 3, 1))] },
        heroes: [],
      }),
    /** All that the TV is sent from now on and in a whole replay, the players' report, and the console under F9. */
    async shownToPlayers() {
      const { id } = session.game;
      const now = app.presenter.message;
      sent.length = 0;
      for (let step = 0; step <= game().timeline.cursor; step++) await ask('replay.look', { step, by: 0, onTv: true });
      await ask('replay.end');
      const report = await ask('report.gather', { id, secrets: false });
      await ask('app.view-as', { viewer: AS_PUBLIC });
      const onConsole = await ask('game.view');
      await ask('app.view-as', { viewer: AS_REFEREE });
      return JSON.stringify([now, sent, report, onConsole]);
    },
  };
}

async function addAndMoveAunties({ submit, aunties, unit }) {
  await submit({ do: 'field-unit', side: 'red', ...aunties(), at: [5, 5, 0] });
  await submit({ do: 'take-ready-force', side: 'blue' });
  await submit({ do: 'begin' });
  await submit({ do: 'set-turn', side: 'red', phase: 'action' });
  await submit({ do: 'move', unit: unit(), path: [[5, 9, 0]] });
}

const hideAunties = ({ submit, unit }) => submit({ do: 'set-hidden', unit: unit(), hidden: true });
const hideOpponent = ({ submit }) => submit({ do: 'edit-opponent', who: 'o', changes: { shown: 'hidden' } });

describe('what is hidden late', () => {
  test.each(['freeze', 'blackOut'])('a unit that was added and moved under %s is named nowhere', async (control) => {
    const app = await openApp();
    await app.battle();
    app.presenter[control](true);
    await addAndMoveAunties(app);
    await hideAunties(app);
    app.presenter[control](false);
    expect(JSON.stringify(app.sent)).not.toContain('Aunties');
    expect(await app.shownToPlayers()).not.toContain('Aunties');
    await app.act({ do: 'undo' });
    expect(await app.shownToPlayers()).toContain('Iron Aunties');
  });

  test('freezing during a blackout holds what the players last saw', async () => {
    const app = await openApp();
    await app.battle();
    app.presenter.blackOut(true);
    await addAndMoveAunties(app);
    app.presenter.freeze(true);
    await hideAunties(app);
    app.presenter.blackOut(false);
    expect(app.presenter.message.view.kind).toBe('battle');
    expect(JSON.stringify(app.sent)).not.toContain('Aunties');
  });

  test('a unit that was moved in a prepared battle is named nowhere', async () => {
    const app = await openApp();
    await app.battle({ unseen: true });
    await addAndMoveAunties(app);
    await hideAunties(app);
    await app.ask('journal.reveal');
    expect(await app.shownToPlayers()).not.toContain('Aunties');
  });

  test('an opponent that was hurt in sight is named nowhere', async () => {
    const app = await openApp();
    await app.scuffle();
    await app.submit({ do: 'set-gumption', who: 'o', gumption: 1, reason: '' });
    expect(await app.shownToPlayers()).toContain('Iron Aunties');
    await hideOpponent(app);
    expect(await app.shownToPlayers()).not.toContain('Aunties');
  });
});

describe('a standing unit under an earlier id', () => {
  const field = (app) => app.submit({ do: 'field-army', side: 'red', army: [app.aunties()] });

  test('stays out of a replay when its army is fielded again', async () => {
    const app = await openApp();
    await app.battle();
    await field(app);
    await hideAunties(app);
    await field(app);
    expect(await app.shownToPlayers()).not.toContain('Aunties');
  });

  test('stays out of a replay when it is removed and added hidden', async () => {
    const app = await openApp();
    await app.battle();
    await field(app);
    await app.submit({ do: 'remove-unit', unit: app.unit() });
    await app.submit({ do: 'field-unit', side: 'red', ...app.aunties(), hidden: true });
    expect(await app.shownToPlayers()).not.toContain('Aunties');
  });
});

describe('going back to before the hiding', () => {
  test('a new battle from an early step keeps the unit hidden, through an undo too', async () => {
    const app = await openApp();
    await app.battle();
    await addAndMoveAunties(app);
    const step = app.game().timeline.cursor;
    await hideAunties(app);
    await app.ask('replay.fork', { step, carries: false });
    expect(app.game().state.units.find(({ veteran }) => veteran)).toMatchObject({ hidden: true, at: [5, 9, 0] });
    expect(await app.shownToPlayers()).not.toContain('Aunties');
    await app.act({ do: 'undo' });
    expect(JSON.stringify(app.sent)).not.toContain('Aunties');
  });

  test('a new scuffle from the start keeps the opponent hidden', async () => {
    const app = await openApp();
    await app.scuffle();
    await hideOpponent(app);
    await app.ask('replay.fork', { step: 0, carries: false });
    expect(app.game().state.opponents).toMatchObject([{ name: 'Iron Aunties', shown: 'hidden' }]);
    expect(await app.shownToPlayers()).not.toContain('Aunties');
  });

  test('an undo after Bring to the table takes the game off the TV, and a redo puts it back', async () => {
    const app = await openApp();
    await app.battle({ unseen: true });
    await addAndMoveAunties(app);
    await hideAunties(app);
    await app.ask('journal.reveal');
    await app.act({ do: 'undo' });
    expect(app.presenter.message.view.kind).toBe('title');
    expect(app.session.view().notice).toContain('off the TV');
    await app.act({ do: 'redo' });
    expect(app.presenter.message.view.kind).toBe('battle');
    expect(JSON.stringify(app.sent)).not.toContain('Aunties');
  });
});

test('a console that loads again has the viewer it had, and nothing of a prepared battle', async () => {
  const { ask, battle } = await openApp();
  await battle({ unseen: true, title: 'The ambush' });
  await ask('app.view-as', { viewer: AS_PUBLIC });
  expect(await ask('app.initialScreen')).toEqual({ is: 'withheld', viewer: AS_PUBLIC });
  expect(JSON.stringify([await ask('home'), await ask('points.list')])).not.toContain('ambush');
  await ask('app.view-as', { viewer: AS_REFEREE });
  expect(JSON.stringify(await ask('points.list'))).toContain('ambush');
});

test('with two of six hidden, the TV gives the true score: half of six is three', async () => {
  const { battle, submit, presenter, game } = await openApp();
  await battle({ ready: true });
  await submit({ do: 'set-turn', side: 'blue', phase: 'action' });
  for (const unit of ['r1', 'r2']) await submit({ do: 'set-hidden', unit, hidden: true });
  for (const unit of ['r3', 'r4']) await submit({ do: 'set-unit', unit, changes: { status: 'destroyed' } });
  expect(game().state.result).toBeNull();
  expect(presenter.message.view.sides.blue.progress).toMatchObject({ have: 2, need: 3, possible: true });
});
