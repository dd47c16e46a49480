import { Worker } from 'node:worker_threads';
import { createBirpc, type BirpcReturn } from 'birpc';
import { messageOf } from '#shared/result';
import type { HostApi, WorkerApi, WorkerOptions } from './api';
import source from './worker?worker-source';

const crashOf = (cause: unknown): Error => new Error(`The computer player stopped: ${messageOf(cause)}`, { cause });

/** A thread that runs the computer players. It keeps the process alive only while it has a call to answer. */
export class BotWorker {
  readonly #thread: Worker;
  readonly #rpc: BirpcReturn<WorkerApi, HostApi>;
  #calls = 0;
  #stoppedBy: Error | null = null;

  constructor({ background, onGames = () => undefined }: WorkerOptions & Partial<HostApi> = {}) {
    const thread = new Worker(source, { eval: true, workerData: { background } satisfies WorkerOptions });
    this.#thread = thread;
    this.#rpc = createBirpc<WorkerApi, HostApi>(
      { onGames },
      {
        post: (message) => thread.postMessage(message),
        on: (listener) => void thread.on('message', listener),
        off: (listener) => thread.off('message', listener),
        timeout: -1,
      },
    );
    thread.on('error', (error) => this.stop(crashOf(error)));
    thread.on('exit', (code) => this.stop(crashOf(`its thread ended with code ${code}.`)));
  }

  get isStopped(): boolean {
    return this.#stoppedBy !== null;
  }

  get isIdle(): boolean {
    return this.#calls === 0;
  }

  async call<Name extends keyof WorkerApi>(
    name: Name,
    ...args: Parameters<WorkerApi[Name]>
  ): Promise<Awaited<ReturnType<WorkerApi[Name]>>> {
    this.#calls++;
    this.#thread.ref();
    try {
      return await this.#rpc.$call(name, ...args);
    } catch (error) {
      throw this.#stoppedBy ?? crashOf(error);
    } finally {
      if (--this.#calls === 0) this.#thread.unref();
    }
  }

  /** Ends the thread at once. Calls that have not been answered reject with the reason. */
  stop(reason = new Error('The computer player was stopped.')): void {
    if (this.#stoppedBy) return;
    this.#stoppedBy = reason;
    this.#rpc.$close();
    void this.#thread.terminate();
  }
}

/** Does some work with workers that last only as long as it does. Gives null if the signal stopped it. */
export async function withWorkers<Result>(
  workers: readonly BotWorker[],
  work: (worker: BotWorker) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result[] | null> {
  const stop = (): void => {
    for (const worker of workers) worker.stop();
  };
  signal?.addEventListener('abort', stop);
  try {
    if (signal?.aborted) return null;
    return await Promise.all(workers.map(work));
  } catch (error) {
    if (signal?.aborted) return null;
    throw error;
  } finally {
    stop();
    signal?.removeEventListener('abort', stop);
  }
}
