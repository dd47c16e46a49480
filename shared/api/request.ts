import { z } from 'zod';
import type { Actor } from '../game/actor';

interface Policy {
  /** The kinds of actor that may send it. */
  senders: readonly Actor['is'][];
  /**
   * - `ordered` waits for the requests before it, so that none sees another half done.
   * - `play` is ordered too, and pauses the lab.
   * - `background` changes nothing and may be slow, so later requests do not wait for it.
   * - `immediate` skips the queue, so that a window can block on it. It is quick, changes nothing and pauses the lab.
   */
  queue: 'ordered' | 'play' | 'background' | 'immediate';
}

/** One row of the table of requests. `reply` is never set: it only carries the type. */
export interface RequestEntry<Schema extends z.ZodType = z.ZodType, Reply = unknown> extends Policy {
  schema: Schema;
  reply?: Reply;
}

export const takes = <Schema extends z.ZodType>(schema: Schema, policy: Partial<Policy> = {}) => ({
  gives: <Reply = void>(): RequestEntry<Schema, Reply> => ({
    schema,
    senders: ['referee'],
    queue: 'ordered',
    ...policy,
  }),
});

export const nothing = z.object({});

/** A request that is kept to be made later, and is only then parsed. */
export const heldRequest = z.object({ name: z.string().max(100), request: z.unknown() });
