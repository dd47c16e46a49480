// The computer players, off the main thread. The worker starts at the first call, and stops when left idle.
import type { BotApi, WorkerApi } from './api';
import { BotWorker } from './bot-worker';

const IDLE_MS = 5 * 60_000;

let worker: BotWorker | null = null;
let idle: NodeJS.Timeout | undefined;

/** Calls that have not been answered reject. The next call starts a new worker. */
export function stopBot(): void {
  clearTimeout(idle);
  worker?.stop();
  worker = null;
}

export function stopIfIdle(): void {
  if (worker?.isIdle) stopBot();
}

function inWorker<Name extends keyof BotApi>(name: Name) {
  return (...args: Parameters<WorkerApi[Name]>) => {
    clearTimeout(idle);
    if (!worker || worker.isStopped) worker = new BotWorker();
    return worker.call(name, ...args).finally(() => {
      clearTimeout(idle);
      if (worker?.isIdle) idle = setTimeout(stopBot, IDLE_MS).unref();
    });
  };
}

export const decide = inWorker('decide');
export const setUp = inWorker('setUp');
export const choose = inWorker('choose');
export const suggest = inWorker('suggest');
