// Every moment at which a scenario rule can fire. The notation, the editor and the rules all read this table, and a
// `when` in the schema does not compile without its entry.
import type { When } from './model';
import { SIDES, UNIT_TYPES, type Side, type UnitType } from './terms';
import { parseTypes } from './unit-types';

/** What one step of play has brought about. */
export interface Happenings {
  /** The turn that it began. */
  turn?: number;
  /** The unit that moved and is still on the table. */
  mover?: { side: Side; type: UnitType; entered: (area: string) => boolean };
  /** The ids and roles of the units that a recovery destroyed. */
  destroyed: readonly string[];
}

/** The scenario's own names for things. */
interface Naming {
  /** "a Blue vehicle unit" */
  anyUnit: (side: Side | null, types: readonly UnitType[]) => string;
  unit: (reference: string) => string;
}

interface WhenRule<Kind> {
  /** Its name in the picker, and how it starts out there. */
  label: string;
  fresh: (first: { turn: number; area: string; unit: string }) => Kind;
  /** Reads the notation, whose spaces are single. */
  parse: (text: string) => Kind | null;
  /** The start of the rule's sentence. */
  words: (when: Kind, naming: Naming) => string;
  fires: (when: Kind, happenings: Happenings) => boolean;
  /** False if its moment cannot come twice, so that firing it early uses it up. */
  recurs: boolean;
}

const WHENS: { [Kind in When['is']]: WhenRule<Extract<When, { is: Kind }>> } = {
  turn: {
    label: 'A turn begins',
    fresh: ({ turn }) => ({ is: 'turn', turn }),
    parse(text) {
      const turn = Number(/^turn (\d{1,4})$/i.exec(text)?.[1]);
      return turn >= 1 ? { is: 'turn', turn } : null;
    },
    words: ({ turn }) => `When turn ${turn} begins`,
    fires: (when, { turn }) => when.turn === turn,
    recurs: false,
  },

  enter: {
    label: 'A unit enters',
    fresh: ({ area }) => ({ is: 'enter', area, side: null, types: [...UNIT_TYPES] }),
    parse(text) {
      const [, area, side, letters = ''] =
        /^enter (.+?)(?: by(?= )(?: (red|blue))?( [ivw](?: ?\/ ?[ivw])*)?)?$/i.exec(text) ?? [];
      const types = parseTypes(letters);
      if (!area || !types) return null;
      return { is: 'enter', area, side: SIDES.find((each) => each === side?.toLowerCase()) ?? null, types };
    },
    words: ({ area, side, types }, { anyUnit }) => `When ${anyUnit(side, types)} enters ${area}`,
    fires: ({ area, side, types }, { mover }) =>
      mover !== undefined && (side ?? mover.side) === mover.side && types.includes(mover.type) && mover.entered(area),
    recurs: true,
  },

  destroyed: {
    label: 'A unit is destroyed',
    fresh: ({ unit }) => ({ is: 'destroyed', unit }),
    parse(text) {
      const unit = /^destroyed (.+)$/i.exec(text)?.[1];
      return unit ? { is: 'destroyed', unit } : null;
    },
    words: (when, { unit }) => `On the loss of ${unit(when.unit)}`,
    fires: ({ unit }, { destroyed }) => destroyed.includes(unit),
    recurs: true,
  },

  'by hand': {
    label: 'The referee says',
    fresh: () => ({ is: 'by hand' }),
    parse: (text) => (/^by hand$/i.test(text) ? { is: 'by hand' } : null),
    words: () => 'When the referee says',
    fires: () => false,
    recurs: true,
  },
};

export const WHEN_KINDS = Object.keys(WHENS) as When['is'][];

/** The entry for a `when`, which is to be given only those of that kind. */
export const whenRule = ({ is }: Pick<When, 'is'>) => WHENS[is] as WhenRule<When>;

export function parseWhen(written: string): When | null {
  const text = written.trim().replace(/\s+/g, ' ');
  return WHEN_KINDS.map((is) => whenRule({ is }).parse(text)).find((when) => when !== null) ?? null;
}
