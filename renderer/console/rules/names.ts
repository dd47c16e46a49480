// What the pickers of a rule can choose from, and names for new things.
import { areaNames, groupNames, isSameName } from '#shared/battle/areas';
import { TABLE_EFFECTS, type TableEffectKind } from '#shared/battle/effect-table';
import type { SpecialRule } from '#shared/battle/model';
import { doorName, pieceName, type Setting } from '#shared/battle/rule-words';
import { capitalise } from '#shared/words';

/** Something that a rule can refer to. */
export interface Named {
  value: string;
  label: string;
}

export const asNamed = (names: readonly string[]): Named[] => names.map((name) => ({ value: name, label: name }));

/** What an effect on the table can be given. */
export function objectsFor(setting: Setting, kind: TableEffectKind): Named[] {
  const { terrain, walls } = setting.table;
  switch (TABLE_EFFECTS[kind].takes) {
    case 'group':
      return asNamed(groupNames(setting));
    case 'area':
      return asNamed(areaNames({ ...setting, table: { ...setting.table, terrain: [] } }));
    case 'door':
      return walls
        .filter(({ door }) => door)
        .map((door) => ({ value: door.id, label: capitalise(doorName(setting, door)) }));
    case 'piece': {
      const labels = new Map(terrain.map((piece) => [piece.name ?? piece.id, capitalise(pieceName(setting, piece))]));
      return [...labels].map(([value, label]) => ({ value, label }));
    }
    case 'text':
    case 'flag':
      return [];
  }
}

/** "Mines", or else "Mines 2". */
export function freeName(wanted: string, taken: readonly string[]): string {
  let name = wanted;
  for (let number = 2; taken.some((each) => isSameName(each, name)); number++) name = `${wanted} ${number}`;
  return name;
}

/** A new rule is secret: it can be revealed later, but not made unknown again. */
export const newRule = ({ specialRules = [] }: Setting, name = 'New rule'): SpecialRule => ({
  id: crypto.randomUUID(),
  name: freeName(
    name,
    specialRules.map((rule) => rule.name),
  ),
  when: { is: 'by hand' },
  effects: [{ kind: 'announce', what: 'Something stirs…' }],
  once: false,
  knownTo: [],
});
