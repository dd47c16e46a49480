// In a tape-measure battle only the referee knows who holds an objective, so the rules ask when that could have changed.
import { does, factionOf } from '#shared/battle/factions';
import { usesObjectives } from '#shared/battle/goals';
import type { Battle, Unit } from '#shared/battle/model';
import { NOBODY, SIDES, type Side } from '#shared/battle/terms';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import { isolate } from '#shared/words';
import { choose } from '../../../engine/asking';
import { apply } from './apply';
import { objectivesOf } from './objectives';
import { emit, type Steps } from './steps';
import { onTable } from './units';
import { resultOf } from './victory';

/** A hidden unit is in no objective. */
const inSight = (battle: Battle): Unit[] => onTable(battle).filter(({ hidden }) => !hidden);

const without = (units: readonly Unit[], others: readonly Unit[]): Unit[] =>
  units.filter(({ id }) => !others.some((other) => other.id === id));

const couldDecide = (battle: Battle, piece: string): boolean =>
  SIDES.some((side) => resultOf(apply(battle, { is: 'holder-set', piece, side })) !== null);

/**
 * Marks the objectives that a step may have given another holder. One that is held is in doubt after any move, or a loss
 * to its holder. One that is not is in doubt after any loss, at the turn limit, and after a move if taking it would win.
 */
export function* doubtHolders(
  before: Battle,
  after: Battle,
  step: { moved?: boolean; isLast?: boolean },
): Steps<Battle> {
  if (!after.tape || before.turn === 0 || after.result?.reason.by === 'referee') return after;
  if (!usesObjectives(after.rules)) return after;
  const lost = without(inSight(before), onTable(after));
  const moved = step.moved === true || without(inSight(after), inSight(before)).length > 0;
  const pieces = objectivesOf(after)
    .filter(({ id, holder }) => {
      if (after.doubted?.includes(id)) return false;
      if (holder) return moved || lost.some(({ side }) => side === holder);
      return lost.length > 0 || step.isLast === true || (moved && couldDecide(after, id));
    })
    .map(({ id }) => id);
  return pieces.length > 0 ? yield* emit({ is: 'holders-doubted', pieces }) : after;
}

export const checkAskHolder = ({ doubted }: Battle): Refusal[] =>
  doubted?.length ? [] : [invalidInput('bad-choice', 'Nothing to ask', 'No objective is in doubt.')];

/** Asks about the first objective that is in doubt. The answer that changes nothing comes first. */
export function* askHolder(battle: Battle): Steps<Battle> {
  const [piece = ''] = battle.doubted ?? [];
  const { name = '', holder = null } = objectivesOf(battle).find(({ id }) => id === piece) ?? {};
  const others = [...SIDES.filter((side) => onTable(battle, side).length > 0), null].filter((side) => side !== holder);
  const side = yield* choose(
    { key: 'holder', of: 'holder', about: piece, title: `Who holds ${isolate(name)} now?` },
    [holder, ...others],
    (each: Side | null) => ({
      id: each ?? NOBODY,
      label: `${each ? factionOf(battle, each).name : 'Nobody'}${each === holder ? ', as before' : ''}`,
      detail: each
        ? `Only ${does(factionOf(battle, each), 'has')} a unit in it`
        : 'It is empty, or both sides are in it',
    }),
  );
  return yield* emit({ is: 'holder-set', piece, side: side ?? null });
}
