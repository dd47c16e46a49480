import type { UnitFacts } from '#shared/battle/prompts';
import { TYPE_NAMES, UNIT_TYPES, type UnitType } from '#shared/battle/terms';
import type { BattlePublicView, Figure } from '#shared/battle/views';
import { capitalise } from '#shared/words';

/** Units that share a row. `lead` lends it its models, and its figures unless it stands for several troops. */
export interface Group {
  name: string;
  lead: Figure;
  type: UnitType | undefined;
  facts: UnitFacts | undefined;
  units: Figure[];
}

export const isStanding = ({ status }: Figure): boolean => status === 'on-table';

const leadOf = (units: Figure[]): Figure | undefined =>
  units.find((unit) => isStanding(unit) && !unit.crippled) ?? units.find(isStanding) ?? units[0];

/** Units of one name and one set of figures. A crippled unit stays with its troop, though its figures are worse. */
export function byTroop(figures: Figure[], facts: BattlePublicView['facts']): Group[] {
  const keyOf = (figure: Figure): string => {
    const whole = figure.crippled ? figures.find(({ name, crippled }) => name === figure.name && !crippled) : figure;
    return JSON.stringify([figure.name, whole && facts[whole.id]]);
  };
  const troops = new Map<string, Figure[]>();
  for (const figure of figures) {
    const key = keyOf(figure);
    troops.set(key, [...(troops.get(key) ?? []), figure]);
  }
  return [...troops.values()].flatMap((units) => {
    const lead = leadOf(units);
    return lead ? [{ name: lead.name, lead, type: facts[lead.id]?.type, facts: facts[lead.id], units }] : [];
  });
}

export function byType(figures: Figure[], facts: BattlePublicView['facts']): Group[] {
  return UNIT_TYPES.flatMap((type) => {
    const units = figures.filter(({ id }) => facts[id]?.type === type);
    const [lead, name] = [leadOf(units), capitalise(TYPE_NAMES[type]) + (type === 'I' ? '' : 's')];
    return lead ? [{ name, lead, type, facts: undefined, units }] : [];
  });
}
