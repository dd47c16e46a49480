import { clamp } from '#shared/clamp';
import type { Scuffle } from '#shared/scuffle/model';
import { findGoal } from './cast';
import { emit, type Steps } from './steps';

/** A clock stays between empty and full. */
export function* setProgress(scuffle: Scuffle, id: string, wanted: number): Steps<Scuffle> {
  const goal = findGoal(scuffle, id);
  const filled = clamp(wanted, 0, goal?.size ?? 0);
  return goal && filled !== goal.filled ? yield* emit({ is: 'progressed', goal: id, filled }) : scuffle;
}

/** Drops every countdown that is still running. */
export function* countDown(scuffle: Scuffle, by: number): Steps<Scuffle> {
  let after = scuffle;
  for (const { id, countdown } of scuffle.threats) {
    if (countdown && by > 0) after = yield* emit({ is: 'counted-down', threat: id, left: Math.max(0, countdown - by) });
  }
  return after;
}
