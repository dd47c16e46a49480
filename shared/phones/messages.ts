// All that a player's device and the app say to each other. The app's part is in the wire format.
import { z } from 'zod';
import type { Result } from '../result';
import { id } from '../schemas';
import { LIMITS } from './limits';
import type { DevicePlace } from './views';

/** `order` is parsed by the open game. `stamp` is that of the view on which it was given. */
export const seatOrder = z.object({
  stamp: id,
  order: z.json(),
  /** If it breaks a rule, it waits for the referee to allow it anyway. */
  appeal: z.boolean().optional(),
});
export type SeatOrder = z.infer<typeof seatOrder>;

export const seatPreview = z.object({ question: z.json() });

/** Each is higher than the last on its line, so that a repeat is known. */
const number = z.int().min(1);

export const fromPhone = z.discriminatedUnion('say', [
  z.object({ say: z.literal('hello'), key: id.nullable() }),
  z.object({
    say: z.literal('join'),
    number,
    name: z
      .string()
      .trim()
      .min(1)
      .max(LIMITS.nameLength)
      .regex(/^\P{Cc}*$/u),
    seat: id.nullable(),
  }),
  seatOrder.extend({ say: z.literal('order'), number }),
  seatPreview.extend({ say: z.literal('preview'), number }),
  z.object({ say: z.literal('withdraw'), waiting: id }),
  z.object({ say: z.literal('ping') }),
]);
export type FromPhone = z.infer<typeof fromPhone>;

export type ToPhone =
  | { say: 'key'; key: string }
  | { say: 'place'; place: DevicePlace }
  | { say: 'reply'; number: number; result: Result<unknown> }
  /** What became of an order that was waiting, or why the game has gone back. It follows the view that it is about. */
  | { say: 'notice'; text: string }
  | { say: 'pong' };
