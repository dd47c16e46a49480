// Which scenario rules a step fires. They are queued, and each is then resolved as a step of its own.
import type { BattleEvent } from '#shared/battle/events';
import type { Battle, DueRule, SpecialRule, Unit } from '#shared/battle/model';
import { whenRule, type Happenings } from '#shared/battle/when-table';
import { recording } from '../../../../engine/asking';
import { groundOf } from '../../ground/ground';
import { emit, type Steps } from '../steps';
import { isOnTable, unitOf } from '../units';
import { retryArrivals } from './reserves';

export const isScripted = ({ specialRules, overdue }: Battle): boolean =>
  specialRules !== undefined || overdue !== undefined;

const firedBy = ({ specialRules = [] }: Battle, happenings: Happenings): SpecialRule[] =>
  specialRules.filter(({ when, spent }) => !spent && whenRule(when).fires(when, happenings));

const idsAndRoles = (units: readonly Unit[]): string[] => units.flatMap(({ id, role }) => (role ? [id, role] : [id]));

/** Whether a recovery has destroyed a unit that a rule watches, so that the next turn must wait for the rule. */
export function isLossAwaited(before: Battle, after: Battle): boolean {
  if (!after.specialRules) return false;
  const lost = after.units.filter((unit) => unit.status === 'destroyed' && isOnTable(unitOf(before, unit.id)));
  return firedBy(after, { destroyed: idsAndRoles(lost) }).length > 0;
}

function dueAfter(before: Battle, after: Battle, events: readonly BattleEvent[]): DueRule[] {
  const move = events.find((event) => event.is === 'moved' || event.is === 'tape-moved');
  const unit = move && unitOf(after, move.unit);
  const mover = unit && isOnTable(unit) ? unit : undefined;
  const path = move?.is === 'moved' ? [unitOf(before, move.unit).at, ...move.path] : [];
  const fired = firedBy(after, {
    turn: events.find((event) => event.is === 'turn-began')?.turn,
    mover: mover && {
      side: mover.side,
      type: mover.profile.type,
      entered: (area) => groundOf(after).enters(area, path),
    },
    destroyed: idsAndRoles(events.flatMap((event) => (event.is === 'destroyed' ? [unitOf(after, event.unit)] : []))),
  });
  return fired.map(({ id }) => ({
    rule: id,
    ...(mover && { entering: mover.id, ...(after.tape && { unsure: true }) }),
  }));
}

/** Runs a command's steps, and queues the rules that they fire. As a turn begins, delayed reserves try again first. */
export function* watchingForRules(battle: Battle, steps: Steps<Battle>): Steps<Battle> {
  const events: BattleEvent[] = [];
  let after = yield* recording(events, steps);
  if (after.turn > battle.turn) after = yield* retryArrivals(after);
  const fired = dueAfter(battle, after, events);
  return fired.length > 0 ? yield* emit({ is: 'rules-due', due: [...(after.due ?? []), ...fired] }) : after;
}
