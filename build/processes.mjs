import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from './messages.mjs';
import { ROOT } from './paths.mjs';

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */
/** @typedef {import('node:child_process').ChildProcess} ChildProcess */

const LAST_OUTPUT_MS = 500;

/**
 * For set-up steps, whose output must not mix with that of the program the user asked for.
 * @type {import('node:child_process').StdioOptions}
 */
export const TO_STDERR = ['ignore', 2, 2];

/** @type {Set<ChildProcess>} */
const running = new Set();
const interrupter = new AbortController();

/** Aborted once the user has asked us to stop. */
export const interruption = interrupter.signal;

/** @param {NodeJS.Signals} signal */
export function interrupt(signal) {
  interrupter.abort();
  for (const child of running) child.kill(signal);
}

/** @param {NodeJS.Signals} signal */
export function exitCodeOfSignal(signal) {
  return 128 + constants.signals[signal];
}

/**
 * Runs a program to its end, by default in the project's root and on our terminal.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @param {(child: ChildProcess) => void} [listen] attaches to the streams that the options pipe
 * @returns {Promise<number>} the exit code
 */
export async function run(program, args, options = {}, listen) {
  interruption.throwIfAborted();
  const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  running.add(child);
  listen?.(child);
  try {
    const code = await exitOf(child);
    interruption.throwIfAborted();
    return code;
  } finally {
    running.delete(child);
    child.stdout?.destroy();
    child.stderr?.destroy();
  }
}

/**
 * Runs a program out of sight and collects what it wrote.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export async function capture(program, args, options = {}) {
  let stdout = '';
  let stderr = '';
  const code = await run(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] }, (child) => {
    child.stdout?.setEncoding('utf8').on('data', (text) => (stdout += String(text)));
    child.stderr?.setEncoding('utf8').on('data', (text) => (stderr += String(text)));
  });
  return { code, stdout, stderr };
}

/**
 * @param {ChildProcess} child
 * @returns {Promise<number>}
 */
export function exitOf(child) {
  const closed = new Promise((resolve) => child.once('close', resolve));
  return new Promise((resolve, reject) => {
    child.once('error', (error) => {
      reject(new SetupError(`Could not start ${child.spawnfile} (${error.message}). Check that it is installed.`));
    });
    child.once('exit', (code, signal) => {
      // A process that the child left behind can hold its pipes open for ever.
      void Promise.race([closed, sleep(LAST_OUTPUT_MS, undefined, { ref: false })]).then(() => {
        resolve(signal ? exitCodeOfSignal(signal) : (code ?? 1));
      });
    });
  });
}
