import type { BattleCommand } from '#shared/battle/commands';
import type { Battle } from '#shared/battle/model';
import { enemyOf } from '#shared/battle/terms';
import { newRecord } from '../../electron/engine/game';
import { battleKind } from '../../electron/games/battle/kind';
import { previewMove } from '../../electron/games/battle/rules/previews';
import { reachOf } from '../../electron/games/battle/routes/reach';
import { battleRules } from '../../electron/games/battle/rules/rules';
import { onTable } from '../../electron/games/battle/rules/units';
import { LoadedGame } from '../../electron/games/loaded-game';
import { OpenBattle } from './driving/open-battle';
import { median, type Figure } from './figures';
import { usualBattle } from './games/battles';
import { playActions } from './games/player';
import { saveBattle } from './games/saved';
import { walledBattle } from './games/walled';

const ROUNDS = 9;

/** Drags of every ready unit, short and long and all round, so that some are legal and some are stopped. */
const dragsIn = (battle: Battle) =>
  onTable(battle, battle.side).flatMap(({ id, at: [x, y, degrees] }) =>
    Array.from({ length: 24 }, (_, index) => {
      const [length, angle] = [2 + index * 0.8, index * 2.4];
      const to = [x + length * Math.cos(angle), y + length * Math.sin(angle), degrees] as const;
      return { do: 'move' as const, unit: id, path: [to] };
    }),
  );

const attacksIn = (battle: Battle) =>
  onTable(battle, battle.side).flatMap((primary) =>
    onTable(battle, enemyOf(battle.side)).map((target): BattleCommand => ({
      do: 'attack',
      primary: primary.id,
      support: [],
      target: target.id,
    })),
  );

/** The time of one piece of work on each table. The two take turns, so that a busy machine slows both alike. */
async function ratio(what: string, timers: (() => number | Promise<number>)[]): Promise<Figure> {
  const times: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, time] of timers.entries()) times[index].push(await time());
  }
  const [usual, walled] = times.map(median);
  const detail = `${walled.toFixed(3)} ms against ${usual.toFixed(3)} ms`;
  return { what, value: walled / usual, unit: '×', target: { atMost: 3 }, detail };
}

/** The mean time of the work on each item, over enough passes to be told from the clock's grain. */
const timerOf =
  <Item>(items: Item[], work: (item: Item) => unknown) =>
  () => {
    const start = performance.now();
    let done = 0;
    for (; performance.now() - start < 100; done += items.length) items.forEach(work);
    return (performance.now() - start) / done;
  };

async function* inTheRules(starts: Battle[]) {
  const games = starts.map((start) => new LoadedGame(battleKind, newRecord(start, 1977)));
  for (const { game } of games) playActions(game, 0);
  const battles = games.map(({ game }) => game.state);
  yield ratio(
    'move preview, in the rules',
    battles.map((battle) => timerOf(dragsIn(battle), (drag) => previewMove(battle, drag))),
  );
  yield ratio(
    'outline of reach, in the rules',
    // A copy of the battle, so that no routes are kept from the last time.
    battles.map((battle) =>
      timerOf(onTable(battle, battle.side), (unit) => reachOf({ ...battle }, unit, [], unit.at[2])),
    ),
  );
  yield ratio(
    'attack preview, in the rules',
    games.map((loaded) =>
      timerOf(attacksIn(loaded.game.state), (command) => {
        const { refusals } = loaded.act({ do: 'submit', command });
        loaded.play({ is: 'referee' });
        if (refusals.length === 0) loaded.act({ do: 'cancel' });
      }),
    ),
  );
}

/** From the console's asking to its having the answers, by the routes that it takes, with the TV open. */
function timeRequests(open: OpenBattle, requests: [string, object][]) {
  return open.console.evaluate(async (all) => {
    const start = performance.now();
    for (const [name, request] of all) {
      const { requestAtOnce, request: ask } = window.referee;
      // As the console does, it says which tables it holds.
      const held = (window.heldTables ??= []);
      const text = name === 'battle.preview' ? requestAtOnce(name, request, held) : await ask(name, request, held);
      const reply = JSON.parse(text);
      const revision = reply.value?.game?.view.scene.table.tableRevision;
      if (revision) window.heldTables = [revision];
      if (!reply.ok) throw new Error(reply.error);
    }
    return (performance.now() - start) / all.length;
  }, requests);
}

async function* inTheApp(starts: Battle[]) {
  const opened: { open: OpenBattle; battle: Battle }[] = [];
  for (const start of starts) {
    const open = await OpenBattle.resume(await saveBattle(start, 0));
    opened.push({ open, battle: open.saved.read().state });
  }
  const timers = (requestsIn: (battle: Battle) => [string, object][]) =>
    opened.map(({ open, battle }) => async () => {
      await open.raise();
      const time = await timeRequests(open, requestsIn(battle));
      await open.settle();
      return time;
    });
  yield ratio(
    'move preview, from the console',
    timers((battle) => dragsIn(battle).map((command) => ['battle.preview', { command }])),
  );
  yield ratio(
    'attack preview, from the console',
    timers((battle) => {
      const legal = attacksIn(battle).filter((command) => battleRules.check(battle, command).length === 0);
      if (legal.length === 0) throw new Error('No unit can attack, so there is nothing to preview.');
      return Array.from({ length: 8 }).flatMap((_, index): [string, object][] => [
        ['game.act', { intent: { do: 'submit', command: legal[index % legal.length] } }],
        ['game.act', { intent: { do: 'cancel' } }],
      ]);
    }),
  );
}

export async function* walls(): AsyncIterable<Figure> {
  const starts = [usualBattle(), walledBattle()];
  yield* inTheRules(starts);
  yield* inTheApp(starts);
}
