import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { now } from './clock';

/** The bundle runs from out/bench. */
const ROOT = join(import.meta.dirname, '..', '..');
const BENCH = join(ROOT, 'e2e', 'bench');
const PATIENCE_MS = 30_000;

export const APP = [ROOT];
export const baseline = (page: 'empty' | 'stage') => [join(BENCH, 'baselines', 'main.cjs'), `--page=${page}`];

/** An Electron process with the probe in it. */
export class Program {
  static readonly #running = new Set<Program>();
  readonly spawnedAt = now();
  readonly #child: ChildProcess;
  readonly #closed: Promise<unknown>;
  readonly #waiting = new Map<number | string, (reply: { value?: unknown; error?: string }) => void>();
  #requests = 0;
  #errors = '';

  constructor(what: string[], dataFolder: string, env = {}) {
    // Chromium refuses to start as root with its sandbox on.
    const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    const args = [...sandbox, '-r', join(BENCH, 'probe', 'main.cjs'), ...what, `--user-data-dir=${dataFolder}`];
    this.#child = spawn(process.env.SOR_ELECTRON_PATH ?? 'electron', args, {
      env: { ...process.env, ...env },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.#child.stderr?.on('data', (text) => (this.#errors = `${this.#errors}${text}`.slice(-2000)));
    this.#child.on('message', ({ id, ...reply }: { id: number }) => this.#waiting.get(id)?.(reply));
    this.#closed = once(this.#child, 'exit')
      .catch((error) => (this.#errors = String(error)))
      .then(() => this.#waiting.forEach((settle) => settle({ error: `Electron has stopped.\n${this.#errors}` })));
    Program.#running.add(this);
  }

  static async closeAll() {
    await Promise.all([...Program.#running].map((program) => program.close()));
  }

  get pid() {
    return this.#child.pid;
  }

  request<Reply>(page: string, request: string, argument?: unknown) {
    const id = this.#requests++;
    this.#child.send({ id, page, request, argument }, () => undefined);
    return this.reply<Reply>(id);
  }

  reply<Reply>(id: number | string) {
    return new Promise<Reply>((resolve, reject) => {
      const settle = ({ value, error }: { value?: unknown; error?: string }) => {
        clearTimeout(timer);
        this.#waiting.delete(id);
        if (error) reject(new Error(error));
        else resolve(value as Reply);
      };
      const timer = setTimeout(() => settle({ error: `Electron did not answer.\n${this.#errors}` }), PATIENCE_MS);
      this.#waiting.set(id, settle);
    });
  }

  async close() {
    Program.#running.delete(this);
    // The probe exits when its channel closes, which takes Electron's other processes with it.
    if (this.#child.connected) this.#child.disconnect();
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), 5000);
    await this.#closed;
    clearTimeout(timer);
  }
}
