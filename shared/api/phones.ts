import { z } from 'zod';
import { seatOrder, seatPreview } from '../phones/messages';
import type { OrderReply } from '../phones/views';
import { id } from '../schemas';
import { nothing, takes } from './request';

/** The console hears what came of its own requests in its `Status`. */
export const PHONES_REQUESTS = {
  /** Starts listening, or moves to another network. */
  'phones.invite': takes(z.object({ network: id.optional() })).gives(),
  /** Stops listening, and forgets every device. */
  'phones.end': takes(nothing).gives(),
  /** Admits a device, or moves one, to a seat or to none. */
  'phones.seat': takes(z.object({ device: id, seat: id.nullable() })).gives(),
  'phones.remove': takes(z.object({ device: id })).gives(),
  'phones.hold-orders': takes(z.object({ on: z.boolean() })).gives(),
  'phones.decide': takes(z.object({ waiting: id, allow: z.boolean() }), { queue: 'play' }).gives(),
  'phones.show-on-tv': takes(nothing).gives(),
  'seat.order': takes(seatOrder, { senders: ['player'], queue: 'play' }).gives<OrderReply>(),
  'seat.preview': takes(seatPreview, { senders: ['player'], queue: 'play' }).gives<unknown>(),
};
