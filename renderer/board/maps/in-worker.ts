import { fail, messageOf, ok, type Result } from '#shared/result';

/** Gives a worker one job. Ending the worker afterwards frees a large picture's memory at once. */
export function inWorker<Reply>(worker: Worker, job: unknown, signal?: AbortSignal): Promise<Reply> {
  return new Promise<Reply>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Result<Reply>>) => {
      if (data.ok) resolve(data.value);
      else reject(new Error(data.error));
    };
    worker.onerror = () => reject(new Error('The picture could not be worked on.'));
    signal?.addEventListener('abort', () => reject(new Error('It was cancelled.')));
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

/** The worker's side of `inWorker`. */
export function doJob(work: (job: never) => Promise<object>): void {
  self.onmessage = ({ data }: MessageEvent<unknown>) => {
    work(data as never).then(
      (reply) => {
        const transfer = Object.values(reply).filter((part) => part instanceof ImageBitmap);
        self.postMessage(ok(reply), { transfer });
      },
      (error: unknown) => self.postMessage(fail(messageOf(error))),
    );
  };
}
