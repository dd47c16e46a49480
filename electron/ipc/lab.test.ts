import { expect, onTestFinished, test, vi } from 'vitest';
import { OPEN_BATTLE } from '#shared/lab/terms';
import { csvOf } from '../importers/tables/csv';
import { battleFrom, builtInScenario, startingBattle, withReadyForces } from '../games/battle/content/catalogue';
import { checkForce } from '../games/battle/rules/forces';
import { battleKind } from '../games/battle/kind';
import { LoadedGame } from '../games/loaded-game';
import { scenarioShelf } from '../library/shelf';
import { temporaryFolder } from '../storage/testing/folder';
import { changesToScenario } from '../lab/changes';
import { worksheetOf } from '../lab/worksheet';
import { duel } from '../lab/testing/duel';
import { requestsOn } from './testing/requests';

const TABLE = 'Market Day at Tolliver';
const COVER = 'Cover: 2 less damage';
const MORE = 'Blue gains Colony Rifles';

async function open() {
  const shown = [];
  const { session, store, handlers } = await requestsOn(temporaryFolder().store(), ({ view }) => shown.push(view));
  const ask = (name, request = {}) => handlers[`lab.${name}`](request);
  const start = (reference, changes, games) =>
    ask('run', { reference, changes, games, seed: 3, levels: { red: 'quick', blue: 'quick' } });
  onTestFinished(() => store.flush());
  const finished = async () => {
    await vi.waitFor(async () => expect((await ask('progress')).state).not.toBe('running'), 50_000);
    expect(await ask('progress')).toMatchObject({ state: 'done', failure: null });
    return (await ask('open')).run;
  };
  return {
    session,
    shown,
    shelf: scenarioShelf(store),
    ask,
    start,
    async run(reference, changes = [], games = 3) {
      await start(reference, changes, games);
      return finished();
    },
    async balance(reference) {
      await ask('balance', { reference, seed: 3, levels: { red: 'quick', blue: 'quick' } });
      return finished();
    },
    play: (battle) => session.startGame('Tonight', LoadedGame.start(battleKind, battle)),
  };
}

test('a change applied to a built-in table makes a copy that plays exactly as the change did', async () => {
  const { ask, run, shelf } = await open();
  const tried = await run(TABLE, [MORE]);
  expect(tried.progress.figures.map(({ units }) => units.length)).toEqual([12, 13]);
  const copy = await ask('apply', { change: MORE });
  await expect(ask('apply', { change: MORE })).rejects.toThrow(/has been applied/);
  expect((await run(copy)).progress.figures).toEqual([tried.progress.figures[1]]);

  expect(await ask('undo')).toBe(TABLE);
  expect((await shelf.list()).items).toMatchObject([{ id: copy, discarded: true }]);
});

test('a change to a library scenario is undone, unless the scenario has been edited since', async () => {
  const { ask, start, shelf } = await open();
  shelf.save('mine', builtInScenario(TABLE));
  await start('mine', [COVER], 1);
  await ask('cancel');
  expect(await ask('apply', { change: COVER })).toBe('mine');
  expect((await shelf.get('mine')).options.cover).toBe(2);
  await ask('undo');
  expect(await shelf.get('mine')).toEqual(builtInScenario(TABLE));

  await ask('apply', { change: COVER });
  await shelf.edit('mine', { ...(await shelf.get('mine')), notes: 'An evening’s work' });
  await expect(ask('undo')).rejects.toThrow(/no change that can still be undone/);
  // It is still a step of the scenario's own history.
  expect((await shelf.travel('mine', 'undo')).history.undo).toBe('Apply the lab’s change');
  expect((await shelf.travel('mine', 'undo')).value).toEqual(builtInScenario(TABLE));
});

test('balancing finds that a duel needs a dice-off, and once that is applied finds it fair', async () => {
  const { ask, balance, shelf } = await open();
  shelf.save('mine', duel());
  const { changes, progress } = await balance('mine');
  expect(changes).toHaveLength(3);
  expect(changes[0].label).toBe('Dice off for the first turn');
  expect(progress.figures.map(({ games }) => games)).toEqual([1000, 1000, 1000, 1000]);
  expect(progress.search.played).toBe(progress.search.planned);

  await ask('apply', { change: changes[0].id });
  expect(await balance('mine')).toMatchObject({
    changes: [],
    progress: { figures: [progress.figures[1]], search: { tried: 0, played: 1000, planned: 1000 } },
  });
}, 60_000);

test('every change leaves a scenario whose ready forces keep to its limits', () => {
  for (const { label, changed } of changesToScenario(builtInScenario(TABLE))) {
    const battle = withReadyForces(battleFrom(changed()));
    expect([...checkForce(battle, 'red'), ...checkForce(battle, 'blue')], label).toEqual([]);
  }
});

test('simulating the open battle and replaying a game touch neither it nor the TV; applying is logged', async () => {
  const { session, shown, ask, run, play } = await open();
  await play(startingBattle({ table: TABLE, ready: true }));
  session.act({ do: 'submit', command: { do: 'set-turn', side: 'red', phase: 'action' } });
  const [before, views] = [session.loaded.game.state, shown.length];

  await run(OPEN_BATTLE, ['Blue moves next', MORE]);
  const [, , game] = await ask('games', { variant: 1 });
  expect(game).toMatchObject({ index: 2, first: 'blue' });
  const lines = await ask('replay', { variant: 1, index: 2 });
  const { battle: end } = await ask('look', { step: lines.at(-1).step });
  // A last recovery hands the turn on before the victory is seen, so the last turn played is the one before that step.
  const { battle: last } = await ask('look', { step: lines.at(-1).step - 1 });
  expect([end.result.outcome, last.turn]).toEqual([game.outcome, game.turns + 1]);
  expect([session.loaded.game.state, shown.length]).toEqual([before, views]);

  await ask('apply', { change: MORE });
  expect((await ask('leave')).play.log.lines.at(-1)).toMatchObject({
    by: 'referee',
    text: expect.stringContaining('Colony Rifles'),
  });
  await ask('undo');
  expect(session.loaded.game.state).toEqual(before);

  await play(startingBattle({ table: TABLE, ready: true }));
  await expect(ask('apply', { change: MORE })).rejects.toThrow(/another battle/);
});

test('a battle that is being set up is played from there', async () => {
  const { run, play } = await open();
  await play(startingBattle({ table: TABLE, ready: false }));
  expect((await run(OPEN_BATTLE, [], 1)).progress.figures[0].units).toHaveLength(12);
});

test.each([
  [{ tape: true }, /tape-measure/],
  [{ result: { outcome: 'red', reason: { by: 'referee' } } }, /is over/],
])('says why a battle with %j cannot be simulated', async (changes, why) => {
  const { start, play } = await open();
  await play({ ...startingBattle({ table: TABLE, ready: true }), ...changes });
  await expect(start(OPEN_BATTLE, [], 1)).rejects.toThrow(why);
});

test('the export holds the figures, and a name in it cannot run as a formula', async () => {
  const { run, shelf } = await open();
  const scenario = builtInScenario(TABLE);
  shelf.save('mine', { ...scenario, rules: { ...scenario.rules, name: '=1+1' } });
  const view = await run('mine', [], 2);
  const [metadata, first] = csvOf(worksheetOf(view), 'en-GB').split('\r\n');
  expect(metadata).toContain('Scenario,Change,Red level,Blue level,Seed,Figure,Of,Value,Battles,Share');
  const { red } = view.progress.figures[0];
  expect(first).toContain(`'=1+1,As it stands,quick,quick,3,Red wins,,${red},2,${red / 2},`);
});
