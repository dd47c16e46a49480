import { expect, test } from 'vitest';
import { troopTotals } from './troops';

test('a side’s units of one troop are added up, veterans too, and the other side’s are kept apart', () => {
  const unit = (side, name, troop, dealt, destroyed) => ({ side, name, troop, fielded: 10, dealt, destroyed });
  const units = [
    unit('red', 'Tanks', 'Tanks', 60, 1),
    unit('red', 'Rifles', 'Rifles', 50, 2),
    unit('red', 'The Old Guard', 'Rifles', 30, 5),
    unit('blue', 'Rifles', 'Rifles', 90, 0),
  ];
  expect(troopTotals(units)).toEqual([
    { side: 'red', troop: 'Rifles', fielded: 20, dealt: 80, destroyed: 7 },
    { side: 'red', troop: 'Tanks', fielded: 10, dealt: 60, destroyed: 1 },
    { side: 'blue', troop: 'Rifles', fielded: 10, dealt: 90, destroyed: 0 },
  ]);
});
