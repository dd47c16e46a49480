// What a viewer knows of scenario rules, areas, reserves and the dice tray: a secret rule shows only in its results.
import type { BattleCommand } from '#shared/battle/commands';
import type { BattleEvent, SpecialEvent } from '#shared/battle/events';
import type { Battle } from '#shared/battle/model';
import { isKnownTo, sideOf } from '#shared/battle/secrets';
import type { Viewer } from '#shared/game/viewer';
import { findRule } from '../rules/special/resolve';

function knowsRule(viewer: Viewer, battle: Battle, id: string | undefined): boolean {
  const rule = findRule(battle, id);
  return rule !== undefined && isKnownTo(viewer, rule);
}

/** `battle` is as it stood before the event, and `isSecret` says whether a unit is secret once it has happened. */
export function knownSpecialEvent(
  viewer: Viewer,
  battle: Battle,
  event: SpecialEvent,
  isSecret: (id: string) => boolean,
): SpecialEvent | null {
  switch (event.is) {
    case 'rule-fired': {
      const { unseenBy, ...fired } = event;
      return knowsRule(viewer, battle, event.rule) && !unseenBy?.includes(sideOf(viewer) ?? 'public') ? fired : null;
    }
    case 'area-revealed': {
      const isNews = !battle.areas?.some((area) => area.id === event.area.id && isKnownTo(viewer, area));
      return isNews ? event : null;
    }
    case 'arrived':
      return isSecret(event.unit) ? null : event;
    case 'dice-thrown':
      return event.secret ? null : event;
    case 'announced':
      return event;
    case 'rules-due':
    case 'rule-skipped':
    case 'rule-noted':
    case 'rule-set':
    case 'rule-removed':
    case 'area-set':
    case 'area-removed':
    case 'arrival-delayed':
    case 'door-held':
    case 'flag-set':
      return null;
  }
}

const NAMING_SECRETS: readonly BattleCommand['do'][] = [
  'fire-rule',
  'skip-rule',
  'set-rule',
  'remove-rule',
  'set-area',
  'remove-area',
  'bring-on',
];

/** To the players, whatever the referee brings about by these is some rule's doing. */
export const knownSpecialCommand = (command: BattleCommand): BattleCommand =>
  NAMING_SECRETS.includes(command.do) || (command.do === 'throw-dice' && command.secret)
    ? { do: 'resolve-rule' }
    : command;

/** Whether a step resolves a rule whose questions the viewer may not see. */
export function isSecretRule(
  viewer: Viewer,
  battle: Battle,
  { command, events }: { command: BattleCommand; events: readonly BattleEvent[] },
): boolean {
  if (command.do !== 'resolve-rule') return false;
  // It can be skipped until its dice are in, and the units that it would reveal then stay hidden.
  if (events.some(({ is }) => is === 'unit-revealed' || is === 'arrived')) return true;
  const [first] = battle.due ?? [];
  // Whether a unit entered may be asked for a secret rule's sake, so only the dice that follow are shown.
  const isInDoubt = first?.unsure === true && !events.some(({ is }) => is === 'rule-fired');
  return isInDoubt || !knowsRule(viewer, battle, first?.rule);
}
