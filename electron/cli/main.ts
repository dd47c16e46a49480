import { play } from './play';
import type { Terminal } from './terminal';

const HELP = `Space Opera Referee, without a window.

  play FILE   Plays a JSON array of rule cases and prints one line of JSON for each step. See docs/cases.md.`;

const terminal: Terminal = {
  print: (line) => process.stdout.write(`${line}\n`),
  error: (line) => process.stderr.write(`${line}\n`),
};

function main([command, ...args]: string[]): number {
  if ([command, ...args].some((word) => word === '--help' || word === '-h') || command === 'help') {
    terminal.print(HELP);
    return 0;
  }
  if (command === 'play') return play(args, terminal);
  terminal.error(command ? `There is no command "${command}".\n\n${HELP}` : HELP);
  return 2;
}

// A reader such as `head` may close the pipe early, which is no fault of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

process.exitCode = main(process.argv.slice(2));
