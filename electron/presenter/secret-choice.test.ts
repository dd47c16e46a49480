import { expect, test } from 'vitest';
import { battleKind } from '../games/battle/kind';
import { attack, battleWith, endless, unit } from '../games/battle/testing/positions';
import { LoadedGame } from '../games/loaded-game';
import { requestsOn } from '../ipc/testing/requests';
import { temporaryFolder } from '../storage/testing/folder';

/** R1 has attacked, and its first die is in. On doubles it picks an enemy vehicle, of which one is hidden. */
async function evening() {
  const { session, presenter } = await requestsOn(temporaryFolder().store());
  const units = [
    unit('r1', [10, 10], { doubles: 'red token on enemy V' }),
    unit('r2', [30, 10]),
    unit('b1', [10, 50], { type: 'V' }),
    unit('b2', [30, 50], { type: 'V', name: 'Ghost' }),
  ];
  await session.startGame('Tonight', LoadedGame.start(battleKind, endless(battleWith(units))));
  const submit = (command) => session.act({ do: 'submit', command });
  const hide = (id) => submit({ do: 'set-hidden', unit: id, hidden: true });
  const type = (answers) => session.act({ do: 'answer', answers });
  hide('b2');
  submit(attack('r1', 'b1'));
  type({ 'attack-1': 3 });
  return { session, hide, type, tv: () => presenter.message.view };
}

test('hiding a unit during a secret choice shows what it would have shown before the last die', async () => {
  const [choosing, rolling] = [await evening(), await evening()];
  choosing.type({ 'attack-2': 3 });
  expect(choosing.session.loaded.game.underWay.open.kind).toBe('choice');
  for (const { hide } of [choosing, rolling]) hide('r2');
  expect(choosing.tv()).toEqual(rolling.tv());
  expect(choosing.tv().scene.figures.map(({ name }) => name)).toEqual(['R1', 'B1']);
  expect(choosing.tv().roll.dice.map(({ face }) => face)).toEqual([3, null]);
});

test('a game that is opened during a secret choice shows its attack as declared', async () => {
  const { session, type, tv } = await evening();
  type({ 'attack-2': 3 });
  await session.openGame(session.game.id);
  expect(tv().action).toMatchObject({ kind: 'attack', damage: null });
});
