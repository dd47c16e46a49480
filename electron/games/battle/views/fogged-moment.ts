// A step of a double-blind battle, as one viewer knows it. Only what it saw at the time is told.
import type { BattleCommand } from '#shared/battle/commands';
import { isSpecialEvent, type BattleEvent, type SpecialEvent } from '#shared/battle/events';
import type { Battle, Unit } from '#shared/battle/model';
import { sideOf } from '#shared/battle/secrets';
import type { Viewer } from '#shared/game/viewer';
import { isRefereeCommand } from '../rules/rules';
import { findUnit, isOnTable } from '../rules/units';
import { eventsOf, isAction, type BattleMoment } from './history';
import { isToldToAll } from './known-events';
import { knownSpecialCommand, knownSpecialEvent } from './special-secrets';

interface Witness {
  viewer: Viewer;
  isOwn: (id: string) => boolean;
  /** It is the viewer's own, or was in sight all through the step. */
  isWatched: (id: string) => boolean;
  /** The viewer can name it, before the step or after. */
  isKnown: (id: string) => boolean;
}

function witnessed(event: Exclude<BattleEvent, SpecialEvent>, witness: Witness): BattleEvent | null {
  const { viewer, isOwn, isWatched, isKnown } = witness;
  if (isToldToAll(event)) return event;
  switch (event.is) {
    case 'pin-set':
    case 'pin-removed':
    case 'notes-set':
    case 'unit-hidden':
      return null;
    case 'unit-added':
      return event.unit.side === sideOf(viewer) ? event : null;
    case 'unit-removed':
    case 'unit-revealed':
      return isOwn(event.unit) ? event : null;
    case 'sighted': {
      const changes = event.changes.filter(({ unit, sighting }) => sighting && isKnown(unit));
      return event.watcher === (sideOf(viewer) ?? 'public') && changes.length > 0 ? { ...event, changes } : null;
    }
    case 'destroyed':
    case 'exited':
      return isKnown(event.unit) ? event : null;
    case 'tokens-placed':
    case 'tokens-removed': {
      const units = event.units.filter(isWatched);
      return units.length > 0 ? { ...event, units } : null;
    }
    case 'effect-began':
      return event.unit === null || isWatched(event.unit) ? event : null;
    case 'attacked':
      if (!isWatched(event.target)) return null;
      return [event.primary, ...event.support].every(isWatched)
        ? event
        : { is: 'damaged', unit: event.target, kind: 'temporary', amount: event.damage, rolled: null };
    case 'unit-set':
    case 'moved':
    case 'tape-moved':
    case 'cover-set':
    case 'morale-tested':
    case 'damaged':
    case 'repaired':
    case 'recovered':
      return isWatched(event.unit) ? event : null;
  }
}

const OF_AN_EFFECT: readonly BattleEvent['is'][] = [
  ...(['morale-tested', 'damaged', 'repaired'] as const),
  ...(['unit-set', 'tokens-placed', 'tokens-removed'] as const),
];

const showsEffect = (events: readonly BattleEvent[]): boolean => events.some(({ is }) => OF_AN_EFFECT.includes(is));

/** An effect that fell only on unseen units would tell that they are there to be affected. */
const withoutUnseenEffect = (events: readonly BattleEvent[]): BattleEvent[] =>
  events.filter(
    (event, index) => event.is !== 'effect-began' || event.note !== null || showsEffect(events.slice(index)),
  );

/** The action as far as it was seen, or null if none of it was. */
function seenAction(command: BattleCommand, events: readonly BattleEvent[]): BattleCommand | null {
  const [moved] = eventsOf(events, 'moved');
  // Where it was meant to go is its own side's business.
  if (command.do === 'move') return moved ? { ...command, path: moved.path } : null;
  return events.some(({ is }) => is === (command.do === 'attack' ? 'attacked' : 'tokens-removed')) ? command : null;
}

function knownCommand(command: BattleCommand, { isWatched }: Witness): BattleCommand {
  const isSecret = 'unit' in command ? !isWatched(command.unit) : 'profile' in command;
  return isSecret ? { do: 'resolve-rule' } : knownSpecialCommand(command);
}

/** `before` and `after` are the moment's battles as the viewer knows them. Null if it knows nothing of the step. */
export function foggedMoment(viewer: Viewer, moment: BattleMoment, before: Battle, after: Battle): BattleMoment | null {
  const { step, entry } = moment;
  const side = sideOf(viewer);
  // An attack gives a hidden unit away as it is made, and moves nobody.
  const parties = eventsOf(entry.events, 'attacked').flatMap((hit) => [hit.primary, hit.target, ...hit.support]);
  const found = after.units.flatMap((unit): Unit[] => {
    const was = findUnit(moment.before, unit.id);
    if (findUnit(before, unit.id) || (unit.side === side && !was)) return [];
    if (!was || !isOnTable(unit) || !parties.includes(unit.id)) return [unit];
    return [{ ...unit, temporary: was.temporary, permanent: was.permanent, yellow: was.yellow, red: was.red }];
  });
  const start = found.length > 0 ? { ...before, units: [...before.units, ...found] } : before;
  const isOwn = (id: string): boolean =>
    side !== undefined && (findUnit(start, id) ?? findUnit(after, id))?.side === side;
  const stood = (id: string): boolean => parties.includes(id) || findUnit(before, id)?.status === 'on-table';
  const stayed = (id: string): boolean => ['on-table', 'destroyed'].includes(findUnit(after, id)?.status ?? '');
  const witness: Witness = {
    viewer,
    isOwn,
    isWatched: (id) => isOwn(id) || (stood(id) && stayed(id)),
    isKnown: (id) => findUnit(start, id) !== undefined,
  };

  const isActor = side === before.side;
  const told = withoutUnseenEffect(
    entry.events.flatMap((event) => {
      if (isSpecialEvent(event)) return knownSpecialEvent(viewer, moment.before, event, (id) => !isOwn(id)) ?? [];
      if (event.is === 'passed') return isActor ? event : [];
      const isOwnClearing = isActor && entry.command.do === 'clear-yellow' && event.is === 'tokens-removed';
      return isOwnClearing ? event : (witnessed(event, witness) ?? []);
    }),
  );
  const isPlainlyOwn = isActor && ['pass', 'clear-yellow'].includes(entry.command.do);
  const command =
    isAction(moment) && !isPlainlyOwn ? seenAction(entry.command, told) : knownCommand(entry.command, witness);
  // Doubles would tell of the dice, and so of the attacker.
  const events = command ? told : told.filter(({ is }) => is !== 'effect-began');
  if (events.length === 0 && !isAction(moment)) return null;

  // What was allowed as the battle began may concern the enemy's force.
  const isOwnStep = isActor && before.phase !== 'set-up' && command !== null && !isRefereeCommand(entry.command);
  const isUnexplained = command?.do === 'draw' && eventsOf(events, 'effect-began').length === 0 && showsEffect(events);
  return {
    step,
    entry: {
      command: command ?? { do: 'pass' },
      events,
      waived: isOwnStep ? entry.waived : [],
      answers: {},
      prompted: entry.prompted,
      // The computer's reason may name anything that its side knows.
      computer: entry.computer && { ...entry.computer, why: entry.computer.seat === side ? entry.computer.why : '' },
    },
    before: start,
    after,
    veiled: command === null || isUnexplained,
  };
}
