import { expect, test } from 'vitest';
import { forcesOnOffer } from './forces';

test.each([
  { fixed: [false, false], hasForces: true, hasArmies: false, offered: ['ready', 'picked'] },
  { fixed: [false, false], hasForces: true, hasArmies: true, offered: ['standing', 'ready', 'picked'] },
  { fixed: [false, false], hasForces: false, hasArmies: false, offered: ['picked'] },
  { fixed: [true, false], hasForces: false, hasArmies: true, offered: ['standing', 'picked'] },
  { fixed: [true, true], hasForces: true, hasArmies: true, offered: ['ready', 'picked'] },
])('fixed $fixed, ready $hasForces, armies $hasArmies: $offered', ({ fixed, hasForces, hasArmies, offered }) => {
  const rules = { sides: { red: { fixed: fixed[0] }, blue: { fixed: fixed[1] } } };
  expect(forcesOnOffer({ rules, hasForces }, hasArmies).map(({ forces }) => forces)).toEqual(offered);
});
