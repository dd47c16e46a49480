import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, existsSync, openSync, closeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { removeFolder } from '../folders.mjs';
import { SetupError } from '../messages.mjs';
import { exitOf, interruption } from '../processes.mjs';
import { findProgram } from '../system/programs.mjs';

const START_MS = 30_000;
const POLL_MS = 25;

/**
 * @typedef {object} Display
 * @property {NodeJS.ProcessEnv} env the environment of a program that is to use it
 * @property {() => Promise<void>} stop
 */

/**
 * Starts a private X server, on a free display number so that several can run at once, with a window manager:
 * without one, nothing gets the focus or goes full screen.
 * @param {string} program
 * @param {(folder: string) => string[]} args given a folder for the server's own files
 * @param {(env: NodeJS.ProcessEnv) => Promise<void>} [arrange] sets up the outputs
 * @returns {Promise<Display>}
 */
export async function startXServer(program, args, arrange) {
  const folder = mkdtempSync(join(tmpdir(), 'sor-display-'));
  const log = join(folder, 'output');
  /** @type {Background[]} */
  const started = [];
  const stop = async () => {
    for (const background of started.toReversed()) await background.stop();
    await removeFolder(folder);
  };
  try {
    const number = join(folder, 'number');
    const serverArgs = ['-displayfd', '1', '-noreset', '-nolisten', 'tcp', ...args(folder)];
    const server = startInBackground(program, serverArgs, { env: process.env, stdout: number, stderr: log });
    started.push(server);
    await waitUntil(() => readFileSync(number, 'utf8').endsWith('\n'), server, log);

    const env = environmentFor(`:${readFileSync(number, 'utf8').trim()}`, process.env);
    await arrange?.(env);

    if (findProgram('openbox')) {
      // openbox runs its start-up command once it is ready to manage windows.
      const ready = join(folder, 'ready');
      const openboxArgs = ['--sm-disable', '--startup', `touch "${ready}"`];
      const openbox = startInBackground('openbox', openboxArgs, { env, stdout: log, stderr: log });
      started.push(openbox);
      await waitUntil(() => existsSync(ready), openbox, log);
    }
    return { env, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/**
 * @param {string} display
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv}
 */
function environmentFor(display, env) {
  // On a Wayland desktop, Electron would otherwise ignore DISPLAY and open on the real screen.
  return { ...env, DISPLAY: display, XDG_SESSION_TYPE: 'x11', GDK_BACKEND: 'x11', WAYLAND_DISPLAY: undefined };
}

/** @typedef {ReturnType<typeof startInBackground>} Background */

/**
 * @param {string} program
 * @param {string[]} args
 * @param {{ env: NodeJS.ProcessEnv, stdout: string, stderr: string }} options the streams are appended to files
 */
function startInBackground(program, args, { env, stdout, stderr }) {
  const files = [openSync(stdout, 'a'), openSync(stderr, 'a')];
  const child = spawn(program, args, { env, stdio: ['ignore', ...files] });
  for (const file of files) closeSync(file);
  const ended = exitOf(child).catch(() => undefined);
  return {
    program,
    hasEnded: () => child.exitCode !== null || child.signalCode !== null,
    async stop() {
      child.kill();
      await ended;
    },
  };
}

/**
 * @param {() => boolean} isReady
 * @param {Background} background
 * @param {string} log
 */
async function waitUntil(isReady, background, log) {
  const deadline = Date.now() + START_MS;
  while (!isReady()) {
    if (background.hasEnded() || Date.now() > deadline) {
      throw new SetupError(`${background.program} did not start. It wrote:\n${readFileSync(log, 'utf8').trim()}`);
    }
    await sleep(POLL_MS, undefined, { signal: interruption });
  }
}
