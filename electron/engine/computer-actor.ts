import type { Pending, ComputerActor } from '#shared/game/record';
import { isAutomatic } from './timeline';

/** The command under way, marked with who has just acted on it: the computer, or with no `actor` a person. */
export function touchedBy<Command>(actor: ComputerActor | undefined, pending: Pending<Command>): Pending<Command> {
  const { computer } = pending;
  if (!actor) return computer ? { ...pending, computer: { ...computer, helped: true } } : pending;
  if (isAutomatic(pending)) return { ...pending, computer: actor };
  return computer ? pending : { ...pending, computer: { ...actor, helped: true } };
}

/** The computer's seat, if it took the step with no help from a person. */
export const unattendedSeat = (step: Pending<unknown> | null | undefined): string | undefined =>
  step?.computer?.helped ? undefined : step?.computer?.seat;
