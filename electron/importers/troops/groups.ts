// The factions or sections of a table, each of which can become a roster.
import { asNotation, meansNothing, tidyName } from '#shared/troops/text';

export interface GroupedRow {
  /** The row's Faction cell, if the table has such a column. */
  faction?: string;
  /** The nearest title above the row. */
  section?: { title: string; row: number };
}

export interface Grouping {
  by: 'faction' | 'section';
  /** For each row. An empty name is a troop of no faction. */
  names: string[];
}

/** Leaves room for a number, or for a troop's name in front. */
const LONGEST_NAME = 80;

/** "## Rebels", "Faction: Rebels" and "--- Rebels ---" are all "Rebels". */
const nameOf = (text: string): string =>
  tidyName(text.slice(0, LONGEST_NAME))
    .replace(/^[\s#*=–—-]+|[\s#*=:–—-]+$/g, '')
    .replace(/^(faction|army): */i, '');

function factionsOf(rows: GroupedRow[]): string[] {
  const cells = rows.map(({ faction = '' }) => nameOf(faction));
  const named = cells.filter(Boolean);
  // A faction that is written only on its first row holds for the rows below, as a merged cell saved as CSV does.
  const fillsDown = new Set(named).size === named.length;
  let above = '';
  return cells.map((cell, at) => {
    if (rows[at]?.faction || !fillsDown) above = meansNothing(cell) ? '' : cell;
    return above;
  });
}

const keyOf = (name: string): string => asNotation(name).replace(/\.$/, '');

/** Names that differ only in case, width of letters or a full stop get the first one's spelling. */
function unified(names: string[]): string[] {
  const spellings = new Map(names.toReversed().map((name) => [keyOf(name), name]));
  return names.map((name) => spellings.get(keyOf(name)) ?? name);
}

/** Null unless the rows fall into at least two groups. */
export function groupingOf(rows: GroupedRow[]): Grouping | null {
  const factions = unified(factionsOf(rows));
  if (new Set(factions).size > 1) return { by: 'faction', names: factions };
  const sections = unified(rows.map(({ section }) => nameOf(section?.title ?? '')));
  return sections.every(Boolean) && new Set(sections).size > 1 ? { by: 'section', names: sections } : null;
}
