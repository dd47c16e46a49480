import { Worker } from 'node:worker_threads';
import { messageOf } from '#shared/result';
import type { Job } from './jobs';
import source from './worker?worker-source';

export const startWorker = (job: Job): Worker => new Worker(source, { eval: true, workerData: job });

export const crashOf = (cause: unknown): Error =>
  new Error(`The computer player stopped: ${messageOf(cause)}`, { cause });

/** Hands on what a worker posts until it has finished, or has been stopped by the signal. Rejects if it crashes. */
export function runWorker(job: Job, onMessage: (message: unknown) => void, signal?: AbortSignal): Promise<void> {
  if (signal?.aborted) return Promise.resolve();
  const worker = startWorker(job);
  const stop = (): void => void worker.terminate();
  signal?.addEventListener('abort', stop);
  return new Promise((resolve, reject) => {
    worker.on('message', onMessage);
    worker.on('error', (error) => {
      reject(crashOf(error));
    });
    worker.on('exit', (code) => {
      signal?.removeEventListener('abort', stop);
      if (code === 0 || signal?.aborted) resolve();
      else reject(crashOf(`its thread ended with code ${code}.`));
    });
  });
}
