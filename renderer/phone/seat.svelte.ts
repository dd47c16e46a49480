import type { OrderReply, OwnWaitingOrder, Seated, SeatRefusal } from '#shared/phones/views';
import type { Connection } from './connection.svelte';

/** All that a game's page has of the app. The shell round it shows refusals, waiting orders and a lost connection. */
export interface Seat<View, Order, Question = never> {
  readonly view: View;
  /** An order is on its way. Another that is given meanwhile does nothing, so a double tap counts once. */
  readonly busy: boolean;
  readonly waiting: readonly OwnWaitingOrder<Order>[];
  /** By the time that it resolves, `view` shows what came of the order. With `appeal`, the referee may allow an illegal one. */
  order: (order: Order, appeal?: boolean) => Promise<OrderReply>;
  withdraw: (waiting: string) => void;
  /** The game's answer, or null if there is none. A line takes 30 messages a second, so keep one in flight at a time. */
  preview: (question: Question) => Promise<unknown>;
}

/** One seat in one game. */
export class TakenSeat implements Seat<unknown, unknown, unknown> {
  /** As it was last sent, which outlasts a pause. */
  place: Seated;
  busy = $state(false);
  refused = $state.raw<{ order: unknown; stamp: string; refusals: SeatRefusal[] } | null>(null);

  constructor(
    private readonly connection: Connection,
    place: Seated,
  ) {
    this.place = $state.raw(place);
  }

  get view(): unknown {
    return this.place.view;
  }

  get waiting(): OwnWaitingOrder[] {
    return this.place.waiting;
  }

  async order(order: unknown, appeal = false): Promise<OrderReply> {
    if (this.busy) return { is: 'refused', refusals: [] };
    [this.busy, this.refused, this.connection.notice] = [true, null, null];
    const result = await this.connection.ask({ say: 'order', stamp: this.place.stamp, order, appeal });
    this.busy = false;
    if (!result.ok) {
      this.connection.notice = result.error;
      return { is: 'refused', refusals: [] };
    }
    const reply = result.value as OrderReply;
    if (reply.is === 'refused') this.refused = { order, stamp: this.place.stamp, refusals: reply.refusals };
    return reply;
  }

  withdraw(waiting: string): void {
    this.connection.withdraw(waiting);
  }

  async preview(question: unknown): Promise<unknown> {
    const result = await this.connection.ask({ say: 'preview', question });
    return result.ok ? (result.value ?? null) : null;
  }
}
