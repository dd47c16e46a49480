// The computer players, off the main thread. The worker starts at the first question, and stops when left idle.
import type { Worker } from 'node:worker_threads';
import type { Result } from '#shared/result';
import type { BotApi } from './jobs';
import { crashOf, startWorker } from './start';

const IDLE_MS = 5 * 60_000;

interface Waiting {
  resolve: (thought: unknown) => void;
  reject: (error: Error) => void;
}

const waiting = new Map<number, Waiting>();
let worker: Worker | null = null;
let idle: NodeJS.Timeout | undefined;
let lastId = 0;

/** Gives up on every question in hand, which then rejects. The next question starts a new worker. */
export function stopBot(why = new Error('The computer player was stopped.')): void {
  clearTimeout(idle);
  void worker?.terminate();
  worker = null;
  for (const { reject } of waiting.values()) reject(why);
  waiting.clear();
}

function start(): Worker {
  const started = startWorker({ is: 'think' });
  const onCrash = (cause: unknown): void => {
    if (worker === started) stopBot(crashOf(cause));
  };
  started.on('error', onCrash);
  started.on('exit', (code) => {
    onCrash(`its thread ended with code ${code}.`);
  });
  started.on('message', (reply: Result<unknown> & { id: number }) => {
    const asker = waiting.get(reply.id);
    if (!asker) return;
    waiting.delete(reply.id);
    if (reply.ok) asker.resolve(reply.value);
    else asker.reject(crashOf(reply.error));
    if (waiting.size > 0) return;
    started.unref();
    idle = setTimeout(stopBot, IDLE_MS).unref();
  });
  return started;
}

function inWorker<Name extends keyof BotApi>(name: Name) {
  return (...args: Parameters<BotApi[Name]>): Promise<ReturnType<BotApi[Name]>> =>
    new Promise((resolve, reject) => {
      worker ??= start();
      worker.postMessage({ id: ++lastId, name, args });
      worker.ref();
      clearTimeout(idle);
      waiting.set(lastId, { resolve: resolve as Waiting['resolve'], reject });
    });
}

export const decide = inWorker('decide');
export const setUp = inWorker('setUp');
export const choose = inWorker('choose');
export const suggest = inWorker('suggest');
