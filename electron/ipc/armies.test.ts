import { expect, test, vi, onTestFinished } from 'vitest';
import { NO_OPTIONS } from '#shared/battle/terms';
import { recapOfNight } from '../campaign/journal/recap';
import { battleKind } from '../games/battle/kind';
import { LoadedGame } from '../games/loaded-game';
import { temporaryFolder } from '../storage/testing/folder';
import { requestsOn } from './testing/requests';

// The Old Guard is r1 and Cinder Company r2 in every battle in which both are fit.
const GUARD = 'The Old Guard';
const CINDER = 'Cinder Company';

async function open(folder = temporaryFolder()) {
  const { session, handlers } = await requestsOn(folder.store());
  const change = (change) => handlers['armies.change']({ change });
  const view = () => handlers['armies.open']({});
  const play = (command, waive = []) => session.act({ do: 'submit', command, waive });
  const unit = async (name) => (await view()).units.find((each) => each.name === name);
  const prepare = (title) =>
    handlers['battle.create']({
      table: 'Beacon Hill',
      ready: false,
      standing: true,
      title,
      players: { red: '', blue: '' },
      options: NO_OPTIONS,
    });
  function finish(outcome, units = {}) {
    expect(play({ do: 'begin' }).verdict.refusals).toEqual([]);
    for (const [id, changes] of Object.entries(units)) play({ do: 'set-unit', unit: id, changes });
    expect(play({ do: 'set-result', outcome }).verdict.refusals).toEqual([]);
    return session.game.id;
  }
  return {
    ...{ folder, session, handlers, change, view, play, unit, prepare, finish },
    statuses: async () => Object.fromEntries((await view()).carryOvers.map(({ title, status }) => [title, status])),
    fight: (title, outcome, units) => prepare(title).then(() => finish(outcome, units)),
    async carry(game, edit = (line) => line) {
      const { lines } = await handlers['armies.review']({ game });
      return change({ do: 'carry-over', game, lines: lines.map(({ proposed }) => edit(proposed)) });
    },
  };
}

async function withArmies(on = true) {
  const at = await open();
  await at.change({ do: 'raise-examples' });
  await at.change({ do: 'set-carrying', on });
  return at;
}

test('permanent damage and losses reach the next battle, less repairs; temporary damage does not', async () => {
  const { fight, carry, unit, change, prepare } = await withArmies();
  await carry(await fight('One', 'red', { r1: { permanent: 6, temporary: 3 }, r2: { status: 'destroyed' } }));
  expect(await unit(CINDER)).toMatchObject({ lost: true, timesLost: 1 });
  await change({ do: 'repair-army', side: 'red', by: 2 });
  const red = (await prepare('Two')).view.scene.figures.filter(({ side }) => side === 'red');
  expect(red[0]).toMatchObject({ name: GUARD, permanent: 4, temporary: 0 });
  expect(red.map(({ name }) => name)).not.toContain(CINDER);
  await change({ do: 'bring-back', unit: (await unit(CINDER)).id });
  expect(await unit(CINDER)).toMatchObject({ lost: false, damage: 0, timesLost: 1 });
});

test('with the option off only the record changes, even if it is turned on later', async () => {
  const { fight, carry, unit, change } = await withArmies(false);
  await carry(await fight('One', 'red', { r1: { permanent: 6 }, r2: { status: 'destroyed' } }));
  await change({ do: 'set-carrying', on: true });
  expect(await unit(GUARD)).toMatchObject({ damage: 0, battles: [{ title: 'One', outcome: 'red' }] });
  expect(await unit(CINDER)).toMatchObject({ lost: false, timesLost: 1 });
});

test('a survivor carries at most 14, and the referee’s edits are what is kept', async () => {
  const { fight, carry, unit } = await withArmies();
  const game = await fight('One', 'red', { r1: { permanent: 17 }, r2: { permanent: 15, status: 'destroyed' } });
  await carry(game, (line) => (line.destroyed ? { ...line, destroyed: false, damage: 9, kills: 2 } : line));
  expect(await unit(GUARD)).toMatchObject({ damage: 14, lost: false });
  expect(await unit(CINDER)).toMatchObject({ damage: 9, lost: false, timesLost: 0, kills: 2 });
});

test('a carry-over happens once: asked for twice at a time, and again after a restart', async () => {
  const { fight, change, unit, session, folder } = await withArmies();
  const game = await fight('One', 'red', { r1: { permanent: 6 } });
  const line = { unit: (await unit(GUARD)).id, kills: 1, destroyed: false, damage: 6 };
  const carrying = { do: 'carry-over', game, lines: [line] };
  await Promise.all([change(carrying), change(carrying)]);
  await session.store.flush();
  const restarted = await open(folder);
  await restarted.change({ ...carrying, lines: [{ ...line, kills: 5 }] });
  expect(await restarted.unit(GUARD)).toMatchObject({ damage: 6, kills: 1, battles: [{ title: 'One' }] });
});

test('taking back an earlier battle names those that built on it, and carrying it again puts it in its place', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const { fight, carry, unit, change, view } = await withArmies();
  const one = await fight('One', 'red', { r1: { permanent: 6 } });
  await carry(one);
  await change({ do: 'set-damage', unit: (await unit(GUARD)).id, damage: 2 });
  vi.advanceTimersByTime(60_000);
  await carry(await fight('Two', 'blue', { r1: { permanent: 5 } }));
  expect((await view()).carryOvers.map(({ title, builtOn }) => [title, builtOn])).toEqual([
    ['Two', []],
    ['One', ['Two']],
  ]);
  // The repair of 4 finds nothing to mend, and the second battle added 3.
  await change({ do: 'take-back', game: one });
  expect(await unit(GUARD)).toMatchObject({ damage: 3, battles: [{ title: 'Two' }] });
  await carry(one);
  expect(await unit(GUARD)).toMatchObject({ damage: 5, battles: [{ title: 'One' }, { title: 'Two' }] });
});

test('an entry stops counting when the ending is undone or changed, and counts again on redo', async () => {
  const { fight, carry, unit, session, play, statuses } = await withArmies();
  const game = await fight('One', 'red', { r1: { permanent: 6 } });
  await carry(game);
  expect(session.act({ do: 'undo' }).game.notice).toContain('the armies do not count it');
  expect([await statuses(), (await unit(GUARD)).damage]).toEqual([{ One: 'reopened' }, 0]);
  expect(session.act({ do: 'redo' }).game.notice).toBeNull();
  expect([await statuses(), (await unit(GUARD)).damage]).toEqual([{ One: 'carried' }, 6]);
  play({ do: 'set-unit', unit: 'r1', changes: { permanent: 8 } });
  expect([await statuses(), (await unit(GUARD)).damage]).toEqual([{ One: 'changed' }, 0]);
  await carry(game);
  expect(await unit(GUARD)).toMatchObject({ damage: 8, battles: [{ title: 'One' }] });
});

test('two battles open at once each add their own damage, and the later set-up is told', async () => {
  const { fight, carry, unit, session, prepare, finish, handlers } = await withArmies();
  const cautions = async () => (await handlers['battle.muster']({})).cautions.join();
  const { id: two } = await prepare('Two');
  const one = await fight('One', 'red', { r1: { permanent: 6 } });
  await session.openGame(two);
  expect(await cautions()).toContain('“One” is still to be carried over');
  await carry(one);
  expect(await cautions()).toContain('changed since they were picked');
  await carry(finish('draw', { r1: { permanent: 3 } }));
  expect((await unit(GUARD)).damage).toBe(9);
});

test('standings count finished battles, and a fork only when asked', async () => {
  const { fight, prepare, session, view, change, carry, statuses } = await withArmies();
  const gone = { status: 'destroyed' };
  await fight('One', 'red', { b1: gone, b2: gone, r1: gone });
  await fight('Two', 'draw', { b1: gone });
  const fork = await session.startGame('Fork', new LoadedGame(battleKind, session.loaded.game.record), {
    forkOf: session.game.id,
  });
  await prepare('Unfinished');
  expect((await view()).standings).toEqual({
    red: { played: 2, won: 1, drawn: 1, lost: 0, unitsDestroyed: 3, unitsLost: 1 },
    blue: { played: 2, won: 0, drawn: 1, lost: 1, unitsDestroyed: 1, unitsLost: 3 },
  });
  expect(await statuses()).toEqual({ One: 'waiting', Two: 'waiting', Fork: 'uncounted' });
  await expect(carry(fork.id)).rejects.toThrow('started from another');
  await change({ do: 'count-fork', game: fork.id, counted: true });
  expect((await carry(fork.id)).standings.red).toMatchObject({ played: 3, drawn: 2, unitsDestroyed: 4 });
});

test('a unit keeps its record when the battle’s file is gone', async () => {
  const { fight, carry, unit, session, folder } = await withArmies();
  const game = await fight('One', 'red', { r1: { permanent: 6 } });
  await carry(game);
  await session.store.flush();
  folder.remove(`campaigns/${session.campaign.saved.id}/games/${game}.json`);
  expect(await unit(GUARD)).toMatchObject({ damage: 6, battles: [{ title: 'One' }] });
});

test('a dismissed unit is not fielded, and undo and redo reach the dismissal', async () => {
  const { change, unit, handlers, prepare } = await withArmies();
  await change({ do: 'set-dismissed', unit: (await unit(GUARD)).id, dismissed: true });
  expect((await handlers['armies.undo']({})).units[0].dismissed).toBe(false);
  await handlers['armies.redo']({});
  expect((await prepare('One')).view.scene.figures[0].name).toBe(CINDER);
});

test('revealing a unit after the carry-over neither cancels it nor moves the battle to tonight', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const { prepare, finish, carry, unit, play, session, statuses } = await withArmies();
  await prepare('One');
  play({ do: 'set-hidden', unit: 'r1', hidden: true });
  await carry(finish('red', { r2: { status: 'destroyed' } }));
  const { playedAt } = session.game.metadata;
  vi.advanceTimersByTime(7 * 24 * 60 * 60 * 1000);
  const { verdict, game } = play({ do: 'set-hidden', unit: 'r1', hidden: false });
  expect([verdict.refusals, game.notice, session.game.metadata.playedAt]).toEqual([[], null, playedAt]);
  expect([await statuses(), (await unit(CINDER)).lost]).toEqual([{ One: 'carried' }, true]);
});

test('discarding a battle that was carried over leaves the armies alone, and it can still be taken back', async () => {
  const { fight, carry, unit, change, handlers, statuses } = await withArmies();
  const game = await fight('One', 'red', { r2: { status: 'destroyed' } });
  await carry(game);
  await handlers['journal.edit']({ id: game, changes: { discarded: true } });
  expect([await statuses(), (await unit(CINDER)).lost]).toEqual([{ One: 'carried' }, true]);
  await change({ do: 'take-back', game });
  expect((await unit(CINDER)).lost).toBe(false);
});

test('a practice battle is in neither the standings nor the recap', async () => {
  const { handlers, finish, view, session } = await withArmies();
  const choices = {
    table: 'Beacon Hill',
    ready: false,
    standing: true,
    practice: true,
    title: '',
    options: NO_OPTIONS,
  };
  await handlers['battle.create']({ ...choices, players: { red: '', blue: '' } });
  finish('red');
  expect(await view()).toMatchObject({ standings: { red: { played: 0 } }, carryOvers: [] });
  expect((await recapOfNight(session.store, session.campaign)).games).toEqual([]);
});

test('the campaign’s house rules reach its battles, set how much damage is carried, and can be undone', async () => {
  const { fight, carry, unit, change, prepare, handlers, view, session } = await withArmies();
  await change({ do: 'set-house-rules', figures: { destroyedAt: 20, supportBonus: 3, crippledAt: 10 } });
  expect((await view()).houseRules).toEqual({ destroyedAt: 20, supportBonus: 3 });
  await carry(await fight('One', 'red', { r1: { permanent: 17 }, r2: { permanent: 25 } }));
  expect([(await unit(GUARD)).damage, (await unit(CINDER)).damage]).toEqual([17, 19]);
  expect((await prepare('Two')).view.scene.house).toEqual({ destroyedAt: 20, supportBonus: 3 });

  // A battle's own figures come first, and a unit brings only what it can survive there. That is no repair.
  const options = { ...NO_OPTIONS, destroyedAt: 8, supportBonus: 2 };
  const choices = { table: 'Beacon Hill', ready: false, standing: true, title: '', players: { red: '', blue: '' } };
  const { scene } = (await handlers['battle.create']({ ...choices, options })).view;
  expect(scene.house).toEqual({ destroyedAt: 8 });
  expect(scene.figures[0]).toMatchObject({ name: GUARD, permanent: 7, limits: { crippledAt: 10, destroyedAt: 8 } });
  expect((await handlers['battle.muster']({})).cautions).toEqual([]);
  for (const command of [{ do: 'begin' }, { do: 'set-result', outcome: 'red' }]) session.act({ do: 'submit', command });
  await carry(session.game.id);
  expect((await unit(GUARD)).damage).toBe(17);

  await change({ do: 'set-house-rules', figures: {} });
  expect((await handlers['armies.undo']({})).houseRules).toEqual({ destroyedAt: 20, supportBonus: 3 });
});

test('the review repairs and replaces, and both go when the battle is undone', async () => {
  const { fight, carry, unit, prepare, session, view } = await withArmies();
  const game = await fight('One', 'red', { r1: { permanent: 6 }, r2: { status: 'destroyed' } });
  await carry(game, (line) => ({ ...line, repaired: 4, replaced: true }));
  expect(await unit(GUARD)).toMatchObject({ damage: 2, battles: [{ damage: 6 }] });
  const { profile } = await unit(CINDER);
  expect(await unit(CINDER)).toMatchObject({ lost: true, dismissed: true });
  const successor = await unit(`${CINDER} II`);
  expect(successor).toMatchObject({ side: 'red', profile, kills: 0, damage: 0, battles: [] });
  expect((await view()).units).toHaveLength(13);
  expect((await prepare('Two')).view.scene.figures.filter(({ side }) => side === 'red')).toHaveLength(6);

  await session.openGame(game);
  session.act({ do: 'undo' });
  expect((await view()).units).toHaveLength(12);
  expect(await unit(CINDER)).toMatchObject({ lost: false, dismissed: false });
  session.act({ do: 'submit', command: { do: 'set-result', outcome: 'blue' } });
  await carry(game, (line) => ({ ...line, replaced: true }));
  expect((await unit(`${CINDER} II`)).id).toBe(successor.id);
});

test('a unit that fell in two battles before either was reviewed gets one replacement', async () => {
  const { fight, carry, view } = await withArmies();
  const loss = { r2: { status: 'destroyed' } };
  for (const game of [await fight('One', 'red', loss), await fight('Two', 'red', loss)])
    await carry(game, (line) => ({ ...line, replaced: true }));
  const names = (await view()).units.map(({ name }) => name).filter((name) => name.startsWith(CINDER));
  expect(names).toEqual([CINDER, `${CINDER} II`]);
});

test('a unit that is replaced later passes its name on, once', async () => {
  const { fight, carry, unit, change } = await withArmies();
  await carry(await fight('One', 'red', { r2: { status: 'destroyed' } }));
  const replace = async (name) => change({ do: 'replace', unit: (await unit(name)).id });
  await replace(CINDER);
  await expect(replace(CINDER)).rejects.toThrow('only once');
  await expect(replace(GUARD)).rejects.toThrow('Only a lost unit');
  await carry(await fight('Two', 'red', { r6: { status: 'destroyed' } }));
  expect((await replace(`${CINDER} II`)).units.at(-1).name).toBe(`${CINDER} III`);
});

test.each([
  [4, 3, true, 6],
  [10, 3, true, 12],
  [12, 9, true, 12],
  [20, 3, true, 20],
  [6, 2, true, 6],
  [6, 3, false, 6],
])('a d%i with %i kills, and veterans %s, recovers with a d%i', async (recovery, kills, on, die) => {
  const { fight, carry, unit, change, prepare, play, session } = await withArmies();
  const { id, profile } = await unit(GUARD);
  await change({ do: 'refit', unit: id, troop: { ...profile, recovery } });
  if (on) await change({ do: 'set-veterans', on });
  await carry(await fight('One', 'red'), (line) => ({ ...line, kills }));
  const [figure] = (await prepare('Two')).view.scene.figures;
  expect(figure.veteran).toBe(on && kills >= 3 ? true : undefined);
  play({ do: 'begin' });
  play({ do: 'set-unit', unit: 'r1', changes: { temporary: 5 } });
  play({ do: 'set-turn', side: 'red', phase: 'recovery' });
  expect(session.loaded.game.underWay.open.dice).toMatchObject([{ who: 'r1', die }]);
  expect((await unit(GUARD)).profile.recovery).toBe(recovery);
});
