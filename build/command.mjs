import { say, SetupError } from './messages.mjs';
import { exitCodeOfSignal, interrupt, interruption } from './processes.mjs';

/** @type {NodeJS.Signals[]} */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/**
 * Runs the body of an npm script. A signal makes it throw rather than exit, so locks and displays are cleaned up.
 * @param {(args: string[]) => Promise<number>} body gives the exit code
 */
export async function command(body) {
  // Editors built on Electron leave this set in their terminals, and it turns our Electron into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      process.exitCode = exitCodeOfSignal(signal);
      interrupt(signal);
    });
  }
  try {
    process.exitCode = await body(process.argv.slice(2));
  } catch (error) {
    if (interruption.aborted) return;
    if (!(error instanceof SetupError)) throw error;
    say(`\n${error.message}`);
    process.exitCode = 1;
  }
}
