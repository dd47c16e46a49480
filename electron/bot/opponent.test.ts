import { expect, test } from 'vitest';
import { NO_SEATS } from '#shared/battle/computer';
import { NO_OPTIONS } from '#shared/battle/terms';
import { stamped } from '#shared/battle/terrain/stamps';
import { battleRules } from '../games/battle/rules/rules';
import { temporaryFolder } from '../storage/testing/folder';
import { playOut } from '../lab/play-out';
import { requestsOn } from '../ipc/testing/requests';

const rockAt = (at) => stamped({ id: 'rock', kind: 'rock', at, size: [3, 3] }, () => 0.5);

async function onBareTable(table, pieces) {
  const { session, handlers: ask } = await requestsOn(temporaryFolder().store());
  const players = { red: '', blue: '' };
  await ask['battle.create']({ table, ready: false, bare: true, title: '', players, options: NO_OPTIONS });
  function submit(command, anyway = false) {
    const waive = anyway ? battleRules.check(session.loaded.game.state, command).map(({ id }) => id) : [];
    expect(session.act({ do: 'submit', command, waive }).verdict.refusals).toEqual([]);
  }
  if (pieces) submit({ do: 'set-placing', pieces });
  return {
    session,
    submit,
    now: () => session.loaded.game.state,
    /** Gives the sides that took a go, in order. */
    async play(red, blue) {
      ask['computer.seat']({ seats: { ...NO_SEATS, levels: { red, blue } } });
      const sides = [];
      for (let plan; sides.length < 20 && (plan = await ask['computer.plan']({})); sides.push(plan.side)) {
        await ask['computer.play'](plan);
      }
      return sides.join(' ');
    },
  };
}

test('with both sides it lays a mix of terrain, Red the majority, and then deploys', async () => {
  const { play, now } = await onBareTable('The Cinder Pass', 5);
  expect(await play('quick', 'strong')).toBe('red red red blue blue red blue');
  expect(new Set(now().table.terrain.map(({ kind }) => kind))).toEqual(new Set(['town', 'hill', 'wood']));
  expect(battleRules.check(now(), { do: 'begin' })).toEqual([]);
});

test('it lays the objective first, and does not deploy until a person has laid theirs', async () => {
  const { play, submit, now } = await onBareTable('Beacon Hill', 3);
  expect(await play('quick', null)).toBe('red red');
  expect(now().table.terrain.map(({ objective }) => objective)).toEqual([true, false]);
  submit({ do: 'set-table', change: { terrain: [rockAt([5, 42])] } });
  expect(await play('quick', null)).toBe('red');
  expect(now().units).toHaveLength(6);
});

test('it moves a unit that a rock is put on, and does not replace one that the referee took away', async () => {
  const { play, submit, now } = await onBareTable('Beacon Hill');
  await play('quick', null);
  const [gone, { id, at }] = now().units;
  submit({ do: 'remove-unit', unit: gone.id });
  submit({ do: 'set-table', change: { terrain: [rockAt([at[0], at[1]])] } });
  expect(await play('quick', null)).toBe('red');
  expect(now().units).toHaveLength(5);
  expect(now().units.find((unit) => unit.id === id).at).not.toEqual(at);
});

test('a door that it opens is logged as its own step, and undone with its turn', async () => {
  const { session, play, submit, now } = await onBareTable('Beacon Hill');
  const walls = [
    {
      id: 'gate',
      door: 'closed',
      points: [
        [0, 17],
        [60, 17],
      ],
    },
  ];
  submit({ do: 'set-table', change: { walls } });
  submit({ do: 'add-unit', side: 'red', profile: 'Void Guard', at: [30, 14, 0] });
  submit({ do: 'add-unit', side: 'blue', profile: 'Void Guard', at: [30, 50, 0] });
  submit({ do: 'begin' }, true);
  session.act({ do: 'answer', answers: { 'dice-off-1-red': 6, 'dice-off-1-blue': 1 } });
  session.act({ do: 'answer', answers: { card: { card: '9C' } } });
  await play('quick', null);
  const line = session.view().play.log.lines.find(({ text }) => text.startsWith('A door was opened.'));
  expect(line).toMatchObject({ by: 'red', override: false });
  session.act({ do: 'undo' });
  expect(now()).toMatchObject({ turn: 1, table: { walls } });
});

test('a simulation lays the terrain that is still to be placed', async () => {
  const { now } = await onBareTable('The Cinder Pass', 3);
  const { battle } = playOut(now(), { red: 'quick', blue: 'quick' }, 1);
  expect(battle.table.terrain).toHaveLength(3);
  expect(battle.result).not.toBeNull();
});
