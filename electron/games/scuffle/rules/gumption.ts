import { ALL_DOWN, CREW_DOWN, PLAIN_ENDINGS } from '#shared/scuffle/endings';
import { clamp } from '#shared/clamp';
import type { CommandOf } from '#shared/scuffle/commands';
import type { Scuffle } from '#shared/scuffle/model';
import { isReached, isTakenOut } from '#shared/scuffle/terms';
import { findFighter, presentHeroes } from './cast';
import { emit, type Steps } from './steps';

/** Gumption stays between 0 and its maximum. A reason is recorded even with no change: it explains the last one. */
export function* setGumption(
  scuffle: Scuffle,
  { who, gumption: wanted, reason }: Omit<CommandOf<'set-gumption'>, 'do'>,
): Steps<Scuffle> {
  const fighter = findFighter(scuffle, who);
  const gumption = clamp(wanted, 0, fighter?.max ?? 0);
  return fighter && (gumption !== fighter.gumption || reason !== '')
    ? yield* emit({ is: 'gumption-set', who, gumption, reason })
    : scuffle;
}

/**
 * The ending to offer when every opponent, or every hero, is Taken Out, or every goal is reached. The referee decides
 * whether to take it.
 */
export function decidedEnding(scuffle: Scuffle): string | null {
  const [heroesOut, opponentsOut] = [presentHeroes(scuffle), scuffle.opponents].map(
    (side) => side.length > 0 && side.every(isTakenOut),
  );
  if (scuffle.mode === 'checks') return null;
  if (heroesOut) return opponentsOut ? ALL_DOWN : CREW_DOWN;
  const isDone = scuffle.goals.length > 0 && scuffle.goals.every(isReached);
  if (scuffle.mode === 'scene') return isDone ? PLAIN_ENDINGS.scene.well : null;
  return opponentsOut || isDone ? PLAIN_ENDINGS.scuffle.well : null;
}
