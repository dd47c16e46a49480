import fc from 'fast-check';
import { pickerFrom } from '../../../engine/testing/picker';
import { poseNear, randomBattle } from './random-battles';

export const forRandom = (numRuns, check) =>
  fc.assert(
    fc.property(fc.noBias(fc.noShrink(fc.integer())), (seed) => void check(pickerFrom(seed))),
    { numRuns, seed: 60 },
  );

/** An action phase on a ready-made table with walls, the units strewn all over it. */
export function midBattle(pick) {
  const battle = randomBattle(pick, false);
  if (battle.units.length === 0) return midBattle(pick);
  const units = battle.units.map((placed) => ({ ...placed, at: poseNear(pick, [30, 30], 26), yellow: pick.odds(0.1) }));
  return { ...battle, units, turn: 1, phase: 'action', side: pick.one(['red', 'blue']) };
}
