import { factionOf } from '#shared/battle/factions';
import type { Battle, Unit } from '#shared/battle/model';
import { destroys, lastingAfter, numbersOf } from '#shared/battle/rule-numbers';
import { damageOf, enemyOf, unitName } from '#shared/battle/terms';
import type { Figure } from '#shared/battle/views';
import { facesOf } from '#shared/dice';
import { roll } from '../../../engine/asking';
import { isHidden } from './hidden';
import { doubtHolders } from './holders';
import { lastTurnOf } from './judge';
import { reveal } from './reveal';
import { isLossAwaited } from './special/due';
import { emit, type Steps } from './steps';
import { isOnTable, onTable } from './units';
import { resultOf } from './victory';

/** What a unit with enough damage to destroy it must roll at its recovery, to survive. */
export function perilOf(battle: Battle, unit: Unit): Figure['peril'] {
  const numbers = numbersOf(battle);
  if (!isOnTable(unit) || !destroys(numbers, damageOf(unit))) return null;
  const die = unit.profile.recovery;
  const needs = facesOf(die).find((face) => !destroys(numbers, unit.permanent + lastingAfter(unit.temporary, face)));
  return { die, needs: needs ?? null };
}

/** The side's temporary damage is shaken off or made permanent, and then its wrecks are removed. */
function* rollRecovery(battle: Battle): Steps<Battle> {
  const hurt = onTable(battle, battle.side).filter((unit) => unit.temporary > 0);
  let after = battle;
  if (hurt.length > 0) {
    // The hidden roll last, in the order in which they will stand once revealed.
    hurt.sort((a, b) => Number(isHidden(a)) - Number(isHidden(b)));
    const faces = yield* roll(
      `${factionOf(battle, battle.side).whose} recovery`,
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
  return after;
}

/** The last phase. If the battle stopped at its end and now goes on, nothing is rolled or destroyed a second time. */
export function* recover(battle: Battle): Steps<Battle> {
  const isLast = battle.turn >= lastTurnOf(battle);
  const after = battle.recovered ? battle : yield* doubtHolders(battle, yield* rollRecovery(battle), { isLast });
  // A battle that is decided here ends in this turn, and the next is never begun.
  const waits = Boolean(after.doubted?.length) || isLossAwaited(battle, after);
  const stops = isLast || waits || (after !== battle && resultOf(after) !== null);
  return yield* emit(
    stops ? { is: 'recovery-ended' } : { is: 'turn-began', side: enemyOf(after.side), turn: after.turn + 1 },
  );
}
