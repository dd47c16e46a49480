// What a viewer knows of each event of a battle.
import { isSpecialEvent, type BattleEvent, type EventOf, type SpecialEvent } from '#shared/battle/events';
import type { Battle, Unit } from '#shared/battle/model';
import { isSecretFrom } from '#shared/battle/secrets';
import type { Viewer } from '#shared/game/viewer';
import type { SecrecyById } from '../../../engine/secrets';
import { apply } from '../rules/apply';
import { battleKnownTo } from '../rules/hidden';
import { findUnit, unitOf } from '../rules/units';
import { knownSpecialEvent } from './special-secrets';

/** A battle at an earlier step, without the units that are secret now. */
export function battleThen(viewer: Viewer, battle: Battle, secrecy: SecrecyById): Battle {
  const withheld = battle.units.filter((unit) => secrecy(unit.id) > 0 && !isSecretFrom(viewer, unit));
  return battleKnownTo(viewer, battle, withheld);
}

interface Secrecy {
  /** Whether the unit is secret now, whatever it was at the time. */
  isSecretNow: (id: string) => boolean;
  /** Whether it is secret now, or was hidden at the time. */
  isSecret: (id: string) => boolean;
}

/** These name no unit. */
const TOLD_TO_ALL = [
  'forces-fixed',
  'table-set',
  'placing-set',
  'said-ready',
  'diced-off',
  'turn-began',
  'phase-began',
  'card-drawn',
  'deck-reshuffled',
  'passed',
  'ended',
  'played-on',
  'reopened',
  'recovery-ended',
  'holders-doubted',
  'options-set',
  'door-set',
  'holder-set',
  'player-named',
  'identity-set',
  'roster-set',
] as const;

export const isToldToAll = (event: BattleEvent): event is EventOf<(typeof TOLD_TO_ALL)[number]> =>
  TOLD_TO_ALL.some((is) => is === event.is);

function knownEvent(event: Exclude<BattleEvent, SpecialEvent>, { isSecretNow, isSecret }: Secrecy): BattleEvent | null {
  if (isToldToAll(event)) return event;
  switch (event.is) {
    case 'pin-set':
    case 'pin-removed':
    case 'notes-set':
    case 'unit-hidden':
    case 'sighted':
      return null;
    case 'unit-added':
      return isSecret(event.unit.id) ? null : event;
    case 'unit-removed':
    case 'unit-set':
    case 'moved':
    case 'tape-moved':
    case 'cover-set':
      return isSecret(event.unit) ? null : event;
    case 'tokens-placed':
    case 'tokens-removed': {
      const units = event.units.filter((id) => !isSecret(id));
      if (units.length === event.units.length) return event;
      const isClearing = event.is === 'tokens-removed' && event.token === 'yellow';
      return units.length > 0 || isClearing ? { ...event, units } : null;
    }
    // The rules reveal a unit before any of these names it.
    case 'unit-revealed':
    case 'morale-tested':
    case 'damaged':
    case 'repaired':
    case 'recovered':
    case 'destroyed':
    case 'exited':
      return isSecretNow(event.unit) ? null : event;
    case 'effect-began':
      return event.unit !== null && isSecretNow(event.unit) ? null : event;
    case 'attacked':
      if (isSecretNow(event.target)) return null;
      return [event.primary, ...event.support].some(isSecretNow)
        ? { is: 'damaged', unit: event.target, kind: 'temporary', amount: event.damage, rolled: null }
        : event;
  }
}

/**
 * The events of a step that a viewer knows, and the battle that they start from, in which the units that the step
 * reveals stand as they were found. `secrecyAfter` gives the secrets once that many of the events have happened.
 */
export function knownEvents(
  viewer: Viewer,
  start: Battle,
  events: readonly BattleEvent[],
  secrecyAfter: (events: number) => SecrecyById,
): { before: Battle; events: BattleEvent[] } {
  const found: Unit[] = [];
  const known = battleThen(viewer, start, secrecyAfter(0));
  let battle = start;
  const kept = events.flatMap((event, index) => {
    const [before, after] = [battle, apply(battle, event)];
    battle = after;
    const isSecretNow = (id: string): boolean => secrecyAfter(index)(id) + secrecyAfter(index + 1)(id) > 0;
    const isSecret = (id: string): boolean =>
      isSecretNow(id) || isSecretFrom(viewer, findUnit(before, id) ?? unitOf(after, id));
    const told = isSpecialEvent(event)
      ? knownSpecialEvent(viewer, before, event, (id) => isSecretNow(id) || isSecretFrom(viewer, unitOf(after, id)))
      : knownEvent(event, { isSecretNow, isSecret });
    if ((told?.is === 'unit-revealed' || told?.is === 'arrived') && !findUnit(known, told.unit)) {
      found.push(unitOf(battleThen(viewer, after, secrecyAfter(index + 1)), told.unit));
    }
    return told ?? [];
  });
  return { before: found.length > 0 ? { ...known, units: [...known.units, ...found] } : known, events: kept };
}
