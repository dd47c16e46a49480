import type { Pending, Proxy } from '#shared/game/record';
import { isAutomatic } from './timeline';

/** The command under way, marked with who now has a hand in it: a proxy, or with none a person. */
export function touchedBy<Command>(proxy: Proxy | undefined, pending: Pending<Command>): Pending<Command> {
  const { computer } = pending;
  if (!proxy) return computer ? { ...pending, computer: { ...computer, helped: true } } : pending;
  if (isAutomatic(pending)) return { ...pending, computer: proxy };
  return computer ? pending : { ...pending, computer: { ...proxy, helped: true } };
}

export const unattendedSeat = (step: Pending<unknown> | null | undefined): string | undefined =>
  step?.computer?.helped ? undefined : step?.computer?.seat;
