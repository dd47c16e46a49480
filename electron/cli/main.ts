import { play } from './play';
import type { Terminal } from './terminal';

const HELP = `Space Opera Referee, without a window.

  play FILE     Plays a JSON array of rule cases and prints one line of JSON for each step. See docs/cases.md.
  import FILE   Prints what the app would read from a troop table (CSV, TSV, xlsx) or a Universal VTT map, as JSON,
                or else its problems. FILE may be - for standard input. See docs/import.md.
      --column HEADING=FIELD   Reads a column as that field, or with no FIELD leaves it out. May be repeated.
      --sheet NAME             Reads this sheet of a workbook.
      --encoding NAME          Reads text in this encoding, such as windows-1250.`;

const terminal: Terminal = {
  print: (line) => process.stdout.write(`${line}\n`),
  error: (line) => process.stderr.write(`${line}\n`),
};

async function main([command, ...args]: string[]): Promise<number> {
  if ([command, ...args].some((word) => word === '--help' || word === '-h') || command === 'help') {
    terminal.print(HELP);
    return 0;
  }
  if (command === 'play') return play(args, terminal);
  // Loaded only when asked for, so that play does not wait for the importers' libraries.
  if (command === 'import') return (await import('./import')).importCommand(args, terminal);
  terminal.error(command ? `There is no command "${command}".\n\n${HELP}` : HELP);
  return 2;
}

// A reader such as `head` may close the pipe early, which is no fault of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// Not awaited: the lazy chunks import what they share from this module, so it must finish loading first.
void main(process.argv.slice(2)).then((status) => (process.exitCode = status));
