import { flushSync } from 'svelte';

const jobs = new Set<() => void>();
let isRequested = false;

function run(): void {
  try {
    for (const job of jobs) {
      jobs.delete(job);
      job();
      flushSync();
    }
  } finally {
    isRequested = jobs.size > 0;
    // One job's fault does not hold up the others.
    if (isRequested) requestAnimationFrame(run);
  }
}

/**
 * Runs the job once before the next paint, however often it is asked for. Unlike an animation frame's, a job that
 * another one brings about runs in the same frame: a change of state, and then the board that shows it.
 */
export function beforePaint(job: () => void): void {
  jobs.add(job);
  if (!isRequested) requestAnimationFrame(run);
  isRequested = true;
}

export const cancelBeforePaint = (job: () => void): void => void jobs.delete(job);
