import type { SpecialEvent } from '#shared/battle/events';
import type { Battle, SpecialRule, Unit } from '#shared/battle/model';

function putting<Thing extends { id: string }>(things: readonly Thing[] = [], thing: Thing): Thing[] {
  const place = things.findIndex(({ id }) => id === thing.id);
  return place < 0 ? [...things, thing] : things.with(place, thing);
}

function arriving(battle: Battle, { unit: id, at, number }: Extract<SpecialEvent, { is: 'arrived' }>): Battle {
  const units = battle.units.map((unit) => {
    if (unit.id !== id) return unit;
    const arrived: Unit = { ...unit, at, number, status: 'on-table', yellow: false, red: false };
    delete arrived.group;
    return arrived;
  });
  return { ...battle, units, ...(battle.overdue && { overdue: battle.overdue.filter((each) => each !== id) }) };
}

export function applySpecial(battle: Battle, event: SpecialEvent): Battle {
  const { specialRules = [], areas = [], overdue = [] } = battle;
  switch (event.is) {
    case 'rules-due':
      return { ...battle, due: event.due };
    case 'rule-fired':
    case 'rule-skipped': {
      const rule = event.spent && specialRules.find(({ id }) => id === event.rule);
      if (!rule) return battle;
      const spent: SpecialRule = { ...rule, spent: true };
      if (event.is === 'rule-fired' && event.unseenBy) spent.spentUnseenBy = event.unseenBy;
      else delete spent.spentUnseenBy;
      return { ...battle, specialRules: putting(specialRules, spent) };
    }
    case 'rule-set':
      return { ...battle, specialRules: putting(specialRules, event.rule) };
    case 'rule-removed':
      return { ...battle, specialRules: specialRules.filter(({ id }) => id !== event.rule) };
    case 'area-set':
    case 'area-revealed':
      return { ...battle, areas: putting(areas, event.area) };
    case 'area-removed':
      return { ...battle, areas: areas.filter(({ id }) => id !== event.area) };
    case 'arrived':
      return arriving(battle, event);
    case 'arrival-delayed':
      return { ...battle, overdue: [...overdue, event.unit] };
    case 'flag-set':
      return { ...battle, flagged: [...(battle.flagged ?? []), { flag: event.flag, on: event.on }] };
    case 'rule-noted':
    case 'announced':
    case 'door-held':
    case 'dice-thrown':
      return battle;
  }
}
