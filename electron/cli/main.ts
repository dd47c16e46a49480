import { asksForHelp } from './arguments';
import { HELP } from './help';
import { play } from './play';
import type { Terminal } from './terminal';

const terminal: Terminal = {
  print: (line) => process.stdout.write(`${line}\n`),
  error: (line) => process.stderr.write(`${line}\n`),
};

async function main([command, ...args]: string[]): Promise<number> {
  // Loaded only when asked for, so that play waits for neither the computer players nor the importers' libraries.
  if (command === 'simulate') return (await import('./simulate')).simulateCommand(args, terminal);
  if (command === 'odds') return (await import('./odds')).oddsCommand(args, terminal);
  if (asksForHelp([command ?? '', ...args]) || command === 'help') {
    terminal.print(HELP);
    return 0;
  }
  if (command === 'play') return play(args, terminal);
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
