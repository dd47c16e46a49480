import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { chromium, expect, type Browser, type ConnectOverCDPTransport } from '@playwright/test';
import { App } from './app';

const NOBODY = 65534;
const IS_ROOT = process.getuid?.() === 0;
const USER = IS_ROOT ? NOBODY : process.getuid?.();

/** Runs what follows it as an ordinary user, in a network namespace of its own where not even loopback is up. */
const CONFINED = IS_ROOT
  ? ['unshare', '--net', 'setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups']
  : ['unshare', '--user', '--map-current-user', '--net'];

/** Why this machine cannot run the app so, if it cannot. */
export function whyUnconfinable() {
  if (process.platform !== 'linux') return 'The archive is built for Linux only.';
  const attempts = {
    'an ordinary user with a network namespace of its own': ['true'],
    'an ordinary user the namespaces that Chromium’s sandbox needs': ['unshare', '--user', '--map-root-user', 'true'],
  };
  for (const [what, command] of Object.entries(attempts)) {
    const { status, stderr, error } = spawnSync(CONFINED[0], [...CONFINED.slice(1), ...command], { encoding: 'utf8' });
    if (status !== 0) return `This machine cannot give ${what} (${error?.message ?? stderr.trim()}).`;
  }
  return null;
}

/** With no network, the debugging protocol goes through a pair of pipes, as JSON between NULs. */
function pipesOf(child: ChildProcess) {
  const [input, output] = [child.stdio[3] as Writable, child.stdio[4] as Readable];
  const transport: ConnectOverCDPTransport = {
    send: (message) => input.write(`${JSON.stringify(message)}\0`),
    close: () => input.end(),
  };
  let partial = '';
  output.setEncoding('utf8').on('data', (text) => {
    const messages = (partial + text).split('\0');
    partial = messages.pop();
    for (const message of messages) transport.onmessage?.(JSON.parse(message));
  });
  for (const pipe of [input, output]) pipe.on('error', () => undefined);
  child.on('exit', () => transport.onclose?.());
  return transport;
}

/** The app from a package. Its fuses shut Playwright out of the main process, so only the windows are driven. */
export class PackagedApp extends App {
  #child: ChildProcess | undefined;
  #browser!: Browser;

  /** The saves go where they do for a user: under `home`, which is made. */
  constructor(
    private readonly executable: string,
    private readonly home: string,
  ) {
    super(join(home, '.config', 'Space Opera Referee'));
    mkdirSync(home);
    if (IS_ROOT) chownSync(home, NOBODY, NOBODY);
  }

  #launch(args: string[], stdio: ('ignore' | 'pipe')[]) {
    const { PATH, DISPLAY, XAUTHORITY } = process.env;
    const env = { PATH, DISPLAY, XAUTHORITY, HOME: this.home, XDG_SESSION_TYPE: 'x11' };
    return spawn(CONFINED[0], [...CONFINED.slice(1), this.executable, ...args], { cwd: this.home, env, stdio });
  }

  override async start(...args: string[]) {
    const child = this.#launch(['--remote-debugging-pipe', ...args], ['ignore', 'ignore', 'pipe', 'pipe', 'pipe']);
    this.#child = child;
    let output = '';
    child.stderr.on('data', (text) => (output += text));
    this.#browser = await chromium.connectOverCDP(pipesOf(child)).catch((cause) => {
      throw new Error(`The packaged app did not start. It wrote:\n${output}`, { cause });
    });
    this.page = await this.#window('console');
    await this.page.getByTestId('home').waitFor();
    return this;
  }

  /** For a start that is to be refused. */
  launchToFail(...args: string[]) {
    const child = (this.#child = this.#launch(args, ['ignore', 'ignore', 'pipe']));
    let output = '';
    child.stderr.on('data', (text) => (output += text));
    return { output: () => output, exitCode: () => child.exitCode };
  }

  /** As a file manager does when the app is already running. */
  async launchAgain(...args: string[]) {
    const [code] = await once(this.#launch(args, ['ignore', 'ignore', 'ignore']), 'exit');
    expect(code).toBe(0);
  }

  async #window(name: string) {
    const find = () =>
      this.#browser
        .contexts()
        .flatMap((context) => context.pages())
        .find((page) => page.url().includes(`app.asar/out/renderer/${name}/`));
    await expect.poll(() => find() !== undefined, { timeout: 30_000 }).toBe(true);
    return this.watch(find());
  }

  override async openTv() {
    await this.press('F5');
    return this.#window('projector');
  }

  /** What the kernel says of the main process and of each window's. */
  async confinement() {
    const { processInfo } = await (await this.#browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    const field = (pid: number, name: string) =>
      Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
    const { pid } = this.#child;
    return {
      isOrdinaryUser: field(pid, 'Uid') === USER && USER !== 0,
      hasOwnNetwork: readlinkSync(`/proc/${pid}/ns/net`) !== readlinkSync('/proc/self/ns/net'),
      // A container may filter every process's system calls, so a sandbox is one filter more than its parent has.
      windowsSandboxed: processInfo
        .filter(({ type }) => type === 'renderer')
        .map(({ id }) => field(id, 'Seccomp_filters') > field(pid, 'Seccomp_filters')),
    };
  }

  override async kill() {
    const child = this.#child;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill('SIGKILL');
    await once(child, 'exit');
  }

  override close() {
    return this.kill();
  }
}
