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

/** A cell merged downwards counts in each of its rows, as a type does that stands beside several troops. */
function rowsOf(table: HTMLTableElement): string[][] {
  const rows = Array.from(table.rows, (): (string | undefined)[] => []);
  for (const [top, { cells }] of [...table.rows].entries()) {
    let left = 0;
    for (const cell of cells) {
      while (rows[top]?.[left] !== undefined) left++;
      const text = textOf(cell);
      const across = Math.min(cell.colSpan, LONGEST_SPAN);
      for (const row of rows.slice(top, top + Math.min(Math.max(1, cell.rowSpan), LONGEST_SPAN))) {
        for (let step = 0; step < across; step++) row[left + step] = step === 0 ? text : '';
      }
      left += across;
    }
  }
  return rows.map((row) => Array.from(row, (cell) => cell ?? ''));
}

const asTabbed = (rows: string[][]): string =>
  rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join('\t')).join('\n');

/** What is on the clipboard, as delimited text. A page's tables are read from its markup, which keeps cells apart. */
export function pastedTable(clipboard: DataTransfer): string {
  // A parsed document is inert: it runs and loads nothing.
  const page = new DOMParser().parseFromString(clipboard.getData('text/html'), 'text/html');
  const tables = [...page.querySelectorAll('table')].filter((table) => !table.querySelector('table'));
  const withDice = tables.map((table) => asTabbed(rowsOf(table))).filter((text) => /2 ?d ?\d|d\d+\W+d\d/i.test(text));
  return withDice.length > 0 ? withDice.join('\n') : clipboard.getData('text/plain');
}
