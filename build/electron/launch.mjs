import { posix, resolve } from 'node:path';
import { SetupError } from '../messages.mjs';
import { ROOT, TYPED_IN } from '../paths.mjs';
import { run } from '../processes.mjs';
import { isRoot, shellWord } from '../system/programs.mjs';

const USER_DATA = '--user-data-dir';
const SANDBOX_FAILURE = /SUID sandbox helper binary|No usable sandbox|Failed to move to new namespace/;
const KEPT_OUTPUT = 10_000;

/**
 * @param {string} electron the executable
 * @param {string[]} typed the user's arguments
 * @returns {Promise<number>} the app's exit code
 */
export async function openApp(electron, typed) {
  const args = appArguments(typed, { typedIn: TYPED_IN, platform: process.platform, asRoot: isRoot() });
  let errors = '';
  const code = await run(electron, [ROOT, ...args], { cwd: TYPED_IN, stdio: ['inherit', 'inherit', 'pipe'] }, (app) => {
    app.stderr?.setEncoding('utf8').on('data', (text) => {
      process.stderr.write(String(text));
      errors = (errors + String(text)).slice(-KEPT_OUTPUT);
    });
  });
  const advice = code === 0 ? undefined : sandboxAdvice(errors, electron);
  if (advice) throw new SetupError(advice);
  return code;
}

/**
 * @param {string[]} typed
 * @param {{ typedIn: string, platform: NodeJS.Platform, asRoot: boolean }} user
 */
export function appArguments(typed, { typedIn, platform, asRoot }) {
  const args = typed.flatMap((arg, index) => {
    // Chromium reads only `--switch=value`, and would quietly open the usual saves after `--switch value`.
    if (arg === USER_DATA) return [userDataSwitch(typedIn, typed[index + 1])];
    if (typed[index - 1] === USER_DATA) return [];
    return [arg.startsWith(`${USER_DATA}=`) ? userDataSwitch(typedIn, arg.slice(USER_DATA.length + 1)) : arg];
  });
  // Chromium refuses to start as root with its sandbox on.
  return platform === 'linux' && asRoot ? ['--no-sandbox', ...args] : args;
}

/**
 * @param {string} typedIn
 * @param {string | undefined} folder
 */
function userDataSwitch(typedIn, folder) {
  if (!folder || folder.startsWith('--')) throw new SetupError(`${USER_DATA} needs a folder: ${USER_DATA}=DIR`);
  return `${USER_DATA}=${resolve(typedIn, folder)}`;
}

/**
 * @param {string} errors what Electron wrote before it failed
 * @param {string} electron the executable
 */
export function sandboxAdvice(errors, electron) {
  if (!SANDBOX_FAILURE.test(errors)) return undefined;
  const sandbox = shellWord(posix.join(posix.dirname(electron), 'chrome-sandbox'));
  return [
    'Electron could not start its sandbox. This system (Ubuntu 24.04 and later, for one) lets only installed',
    "programs create user namespaces. Give Electron's own sandbox program that right, then try again:",
    '',
    `  sudo chown root:root ${sandbox} && sudo chmod 4755 ${sandbox}`,
  ].join('\n');
}
