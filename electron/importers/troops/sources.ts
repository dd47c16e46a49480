import { list } from '#shared/words';
import { quoted, Unreadable } from '../findings';
import { splitTable } from '../tables/delimited';
import { decodeTable } from '../tables/encoding';
import type { Worksheet } from '../tables/sheet';
import { findHeader, isTroop, tableScore } from './header';
import { readTroops, type TableChoices, type TroopImport } from './troops';

/** The referee's answers to what an earlier reading left open. */
export interface TroopChoices extends TableChoices {
  sheet?: string;
  encoding?: string;
}

const OTHER_FORMATS: [start: RegExp, what: string][] = [
  [/^%PDF/, 'a PDF'],
  [/^(\x89PNG|\xff\xd8\xff|RIFF|GIF8)/, 'a picture'],
  [/^\s*<(!doctype|html|table|\?xml)/i, 'a web page or XML'],
];

export const readTroopText = (text: string, choices: TroopChoices): TroopImport =>
  readTroops(splitTable(text, tableScore), choices);

const describeSheet = ({ name, hidden }: Worksheet): string => `${quoted(name)}${hidden ? ' (hidden)' : ''}`;

async function readTroopSheet(
  bytes: Uint8Array,
  container: 'zip' | 'xls',
  choices: TroopChoices,
): Promise<TroopImport> {
  const { readWorkbook } = await import('../tables/workbook');
  const all = await readWorkbook(bytes, container);
  // A hidden sheet is often last year's figures, so it comes after all that the referee can see.
  const sheets = [...all.filter(({ hidden }) => !hidden), ...all.filter(({ hidden }) => hidden)];
  const rosters = sheets.filter(({ grid }) => grid.some(isTroop) && findHeader(grid));
  const visibleRows = sheets.find(({ hidden, grid }) => !hidden && grid.some(isTroop));
  const usual = rosters.find(({ hidden }) => !hidden) ?? visibleRows ?? rosters[0] ?? sheets[0];
  const chosen = choices.sheet ? sheets.find(({ name }) => name === choices.sheet) : usual;
  if (!chosen) throw new Unreadable(`It has no such sheet, only ${list(sheets.map(({ name }) => quoted(name)))}.`);
  const result = readTroops(chosen.grid, choices);
  const names = sheets.filter(({ grid }) => grid.some((row) => row.some(Boolean))).map(({ name }) => name);
  if (names.length > 1) result.sheets = { names, chosen: chosen.name };
  const others = rosters.filter((sheet) => sheet !== chosen).map(describeSheet);
  if ((others.length > 0 || chosen.hidden) && !choices.sheet) {
    const elsewhere = others.length > 0 ? ` There are troops on ${list(others)} too.` : '';
    const message = `Only the sheet ${describeSheet(chosen)} is read.${elsewhere}`;
    result.findings.unshift({ kind: 'left-out', message });
  }
  return result;
}

export async function readTroopFile(bytes: Uint8Array, choices: TroopChoices): Promise<TroopImport> {
  const start = String.fromCharCode(...bytes.subarray(0, 64));
  if (start.startsWith('PK\x03\x04')) return readTroopSheet(bytes, 'zip', choices);
  if (start.startsWith('\xd0\xcf\x11\xe0')) return readTroopSheet(bytes, 'xls', choices);
  const other = OTHER_FORMATS.find(([pattern]) => pattern.test(start));
  if (other)
    throw new Unreadable(
      `It is ${other[1]}. Troops come as CSV, TSV, Markdown, xlsx, ods or xls, and maps as Universal VTT.`,
    );
  const { text, encoding } = decodeTable(bytes, choices.encoding);
  const result = readTroopText(text, choices);
  // Plain ASCII reads the same whatever was guessed.
  if (!choices.encoding && !encoding.startsWith('utf') && /\P{ASCII}/u.test(text)) {
    result.encoding = encoding;
    const message = `It is read as ${encoding}, which is a guess. If any letters look wrong, choose another encoding.`;
    result.findings.unshift({ kind: 'assumed', message });
  }
  return result;
}
