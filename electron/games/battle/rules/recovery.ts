import type { Battle, Unit } from '#shared/battle/model';
import { destroys, lastingAfter, numbersOf } from '#shared/battle/rule-numbers';
import { damageOf, SIDE_NAMES, unitName } from '#shared/battle/terms';
import type { Figure } from '#shared/battle/views';
import { facesOf } from '#shared/dice';
import { roll } from '../../../engine/asking';
import { isHidden } from './hidden';
import { reveal } from './reveal';
import { emit, type Steps } from './steps';
import { isOnTable, onTable } from './units';
import { checkVictory, endTurn } from './victory';

/** What a unit with enough damage to destroy it must roll at its recovery, to survive. */
export function perilOf(battle: Battle, unit: Unit): Figure['peril'] {
  const numbers = numbersOf(battle);
  if (!isOnTable(unit) || !destroys(numbers, damageOf(unit))) return null;
  const die = unit.profile.recovery;
  const needs = facesOf(die).find((face) => !destroys(numbers, unit.permanent + lastingAfter(unit.temporary, face)));
  return { die, needs: needs ?? null };
}

/** The last phase: the side's temporary damage is shaken off or made permanent, and then its wrecks are removed. */
export function* recover(battle: Battle): Steps<Battle> {
  const hurt = onTable(battle, battle.side).filter((unit) => unit.temporary > 0);
  let after = battle;
  if (hurt.length > 0) {
    // The hidden roll last, in the order in which they will stand once revealed.
    hurt.sort((a, b) => Number(isHidden(a)) - Number(isHidden(b)));
    const faces = yield* roll(
      `${SIDE_NAMES[battle.side]}’s recovery`,
      'Each die takes off temporary damage. What is left becomes permanent.',
      hurt.map((unit) => ({
        key: `recovery-${unit.id}`,
        die: unit.profile.recovery,
        label: unitName(unit),
        who: unit.id,
      })),
    );
    after = yield* reveal(after, hurt, 'recovery');
    for (const [index, { id, profile, temporary }] of hurt.entries()) {
      const face = faces[index] ?? 0;
      const lasting = lastingAfter(temporary, face);
      after = yield* emit({
        is: 'recovered',
        unit: id,
        die: profile.recovery,
        face,
        removed: temporary - lasting,
        lasting,
      });
    }
  }
  const numbers = numbersOf(battle);
  const wrecks = onTable(after, battle.side).filter((unit) => destroys(numbers, unit.permanent));
  for (const unit of wrecks) {
    yield* reveal(after, [unit], 'left');
    after = yield* emit({ is: 'destroyed', unit: unit.id });
  }
  // A battle that these losses decide ends in this turn, and the next is never begun.
  if (wrecks.length > 0) after = yield* checkVictory(after);
  return after.result ? after : yield* endTurn(after);
}
