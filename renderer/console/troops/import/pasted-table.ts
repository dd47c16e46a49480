import { fillMerges, type Merge } from '#shared/troops/merges';
import { diceIn } from '#shared/troops/notation';

/** As far as a merged cell is followed. */
const LONGEST_SPAN = 200;

function textOf(cell: HTMLTableCellElement): string {
  const LINE_END = '\u2028';
  for (const hidden of cell.querySelectorAll('style, script, sup:has(a), [hidden]')) hidden.remove();
  for (const ending of cell.querySelectorAll('br, p, div, li')) ending.after(LINE_END);
  // The page's own line ends are only spaces.
  const lines = cell.textContent.split(LINE_END).map((line) => line.replace(/\s+/g, ' ').trim());
  return lines.filter(Boolean).join('\n');
}

function rowsOf(table: HTMLTableElement): string[][] {
  const rows = Array.from(table.rows, (): (string | undefined)[] => []);
  const merges: Merge[] = [];
  for (const [top, { cells }] of [...table.rows].entries()) {
    let left = 0;
    for (const cell of cells) {
      while (rows[top]?.[left] !== undefined) left++;
      const right = left + Math.min(cell.colSpan, LONGEST_SPAN) - 1;
      const bottom = top + Math.min(Math.max(1, cell.rowSpan), LONGEST_SPAN) - 1;
      for (const [down, row] of rows.slice(top, bottom + 1).entries()) {
        for (let column = left; column <= right; column++) row[column] = '';
        if (down === 0) row[left] = textOf(cell);
      }
      merges.push({ top, left, bottom, right });
      left = right + 1;
    }
  }
  const grid = rows.map((row) => Array.from(row, (cell) => cell ?? ''));
  fillMerges(grid, merges);
  return grid;
}

const asTabbed = (rows: string[][]): string =>
  rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join('\t')).join('\n');

/** What is on the clipboard, as delimited text. A page's tables are read from its markup, which keeps cells apart. */
export function pastedTable(clipboard: DataTransfer): string {
  // A parsed document is inert: it runs and loads nothing.
  const page = new DOMParser().parseFromString(clipboard.getData('text/html'), 'text/html');
  const tables = [...page.querySelectorAll('table')].filter((table) => !table.querySelector('table'));
  const withDice = tables.map(rowsOf).filter((rows) => rows.some((cells) => diceIn(cells) >= 3));
  return withDice.length > 0 ? withDice.map(asTabbed).join('\n') : clipboard.getData('text/plain');
}
