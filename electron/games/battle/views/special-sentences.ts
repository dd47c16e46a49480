import type { SpecialEvent } from '#shared/battle/events';
import { factionOf } from '#shared/battle/factions';
import type { Battle } from '#shared/battle/model';
import { unitName } from '#shared/battle/terms';
import { describeThrow } from '#shared/battle/tray';
import { isolate } from '#shared/words';
import { findRule } from '../rules/special/resolve';
import { unitOf } from '../rules/units';

function reserveName(battle: Battle, id: string): string {
  const unit = unitOf(battle, id);
  return `${factionOf(battle, unit.side).whose} ${isolate(unitName(unit))}`;
}

/** `battle` is as it stood before the event. */
export function specialSentence(battle: Battle, event: SpecialEvent): string | null {
  const areaOf = (id: string) => battle.areas?.find((area) => area.id === id);
  switch (event.is) {
    case 'rules-due':
      return null;
    case 'rule-fired':
      return `${isolate(event.name)}:`;
    case 'rule-skipped':
      return `The rule ${isolate(event.name)} was skipped${event.spent ? '' : ' this time'}.`;
    case 'rule-noted':
      return `“${isolate(event.note)}”, to be applied by hand.`;
    case 'rule-set':
      return `The rule ${isolate(event.rule.name)} was ${findRule(battle, event.rule.id) ? 'changed' : 'added'}.`;
    case 'rule-removed':
      return `The rule ${isolate(findRule(battle, event.rule)?.name ?? '')} was removed.`;
    case 'area-set':
      return `The area ${isolate(event.area.name)} was ${areaOf(event.area.id) ? 'changed' : 'marked'}.`;
    case 'area-revealed':
      return `${isolate(event.area.name)} came to light.`;
    case 'area-removed':
      return `The area ${isolate(areaOf(event.area)?.name ?? '')} was removed.`;
    case 'arrived':
      return `${reserveName(battle, event.unit)} arrived${event.number === 0 ? ', hidden' : ''}.`;
    case 'arrival-delayed':
      return `${reserveName(battle, event.unit)} found no room to arrive, and will try again each turn.`;
    case 'announced':
      return `“${isolate(event.text)}”`;
    case 'flag-set':
      return `The flag “${isolate(event.flag)}” was ${event.on ? 'set' : 'cleared'}.`;
    case 'door-held':
      return 'A door stayed open, with a base in it.';
    case 'dice-thrown':
      return `The referee rolled${event.secret ? ', in secret,' : ''} ${describeThrow(event)}.`;
  }
}
