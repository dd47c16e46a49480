import { z } from 'zod';
import { seatOrder } from '#shared/phones/messages';
import { id, name, text } from '#shared/schemas';

const player = z.object({
  id,
  name,
  /** The SHA-256 of its key. The key itself is only on the device. */
  lock: id,
  /** Its seat wherever it has had one, latest last. */
  seats: z.array(z.object({ scope: text, seat: id })),
});
export type Player = z.infer<typeof player>;

const waitingOrder = seatOrder.extend({
  id,
  device: id,
  sitting: id,
  words: text,
  trueWords: text.optional(),
  /** In the game's own terms, if it is one. It is only for the console to draw. */
  command: z.unknown().optional(),
  isFavour: z.boolean(),
  standsWhile: text.optional(),
  /** The refusals that the referee is asked to waive. */
  against: z.array(z.object({ id: text, title: text })),
});
export type WaitingOrder = z.infer<typeof waitingOrder>;

export const NOBODY_INVITED = { at: null, usedAt: 0, players: [], waiting: [] };

export const phonesMemory = z.object({
  at: z
    .object({ address: id, port: z.int().min(1).max(65_535) })
    .nullable()
    .default(null),
  /** In milliseconds since 1970. */
  usedAt: z.number().default(0),
  players: z.array(player).default([]),
  waiting: z.array(waitingOrder).default([]),
  holdsOrders: z.boolean().default(false),
});
type Values = z.infer<typeof phonesMemory>;

/** What an invitation keeps between runs. It belongs to this machine, and is in no campaign, export or copy. */
export interface PhonesMemory {
  readonly values: Values;
  change: (changes: Partial<Values>) => void;
}
