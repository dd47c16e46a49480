import { expect, test } from 'vitest';
import { playBattleCase } from './case';

const RIFLES = {
  name: 'Rifles',
  type: 'I',
  move: 10,
  base: '4x2',
  vsI: '2d6H',
  vsV: '2d6H',
  vsW: '2d6H',
  recovery: 'd6',
};
const unit = (id, x, more) => ({ id, side: id[0] === 'r' ? 'red' : 'blue', profile: 'Rifles', at: [x, 30], ...more });
const DOWN = 'the shield is down';

const played = (flags) =>
  playBattleCase({
    scenario: 'pitched-battle',
    flags,
    profiles: [RIFLES],
    groups: [{ name: 'Relief', unless: DOWN }],
    units: [
      unit('r1', 5),
      unit('r2', 15, { onlyIf: DOWN }),
      unit('b1', 45),
      unit('b2', 55, { status: 'reserve', group: 'Relief' }),
    ],
    events: [{ name: 'Debris', cards: 'KS', effect: 'pierce 1 on every Blue', onlyIf: DOWN }],
    rules: [
      {
        name: 'Barrage',
        when: 'by hand',
        onlyIf: DOWN,
        effects: ['pierce 3 on every Blue', 'set the city burns', `clear ${DOWN}`],
      },
    ],
    side: 'red',
    steps: [
      { do: 'fire', rule: 'Barrage' },
      { do: 'draw', card: 'KS' },
    ],
  });

test('a flag brings in what is marked “only if”, and leaves out what is marked “unless”', () => {
  const [fired, drawn] = played(['The shield is down']);
  expect([fired.refusal, fired.state.flags, Object.keys(fired.state.units)]).toEqual([
    null,
    ['the city burns'],
    ['r1', 'r2', 'b1'],
  ]);
  // The event stays although its flag is now clear, since flags are read when the battle starts.
  expect([fired.state.units.b1.permanent, drawn.state.units.b1.permanent]).toEqual([3, 4]);
});

test('without the flag it is the other way round', () => {
  const [fired, drawn] = played([]);
  expect([fired.refusal, fired.state.flags, Object.keys(fired.state.units)]).toEqual([
    'bad-choice',
    [],
    ['r1', 'b1', 'b2'],
  ]);
  expect(drawn.state.units.b1.permanent).toBe(0);
});
