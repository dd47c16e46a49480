import type { RawData, WebSocket } from 'ws';
import { FAREWELLS, HEARTBEAT_MS, LIMITS, type Farewell } from '#shared/phones/limits';
import { fromPhone, type FromPhone, type ToPhone } from '#shared/phones/messages';
import type { DevicePlace } from '#shared/phones/views';
import { fail } from '#shared/result';
import { Encoder } from '#shared/wire';
import { RateLimit } from './rate-limit';
import { digestOf } from './digest';

const BROKE_THE_RULES = 1008;
/** A message counts as one more for each such time that it takes to handle. */
const WORK_MS = 16;
/** Asking to join counts as this many messages, since anybody may ask and each request reaches the console. */
const JOIN_COST = 5;

interface Listener {
  hear: (line: Line, message: FromPhone) => Promise<void>;
  onClose: (line: Line) => void;
  onError: (error: unknown) => void;
}

function parsed(data: RawData): FromPhone | null {
  try {
    return fromPhone.parse(JSON.parse((data as Buffer).toString()));
  } catch {
    return null;
  }
}

/** One connection to a device. It passes on only what is well formed, new and within the limits, one message at a time. */
export class Line {
  /** Undefined until it has said hello, and null while it has no key. */
  device: string | null | undefined;
  readonly #encoder = new Encoder();
  readonly #rateLimit = new RateLimit(LIMITS.messages);
  readonly #silence = setTimeout(() => this.drop(), 3 * HEARTBEAT_MS);
  #queue = Promise.resolve();
  #lastNumber = 0;
  #shown: { view: string; rest: string } | null = null;
  #lastSitting: string | null = null;
  /** While its view is held back: what is to follow the next one. */
  #deferred: ToPhone[] | null = null;
  #isOpen = true;

  constructor(
    private readonly socket: WebSocket,
    readonly address: string,
    private readonly listener: Listener,
  ) {
    socket.on('message', (data, isBinary) => this.#take(isBinary ? null : data));
    // ws closes the socket itself, with the code for what was wrong.
    socket.on('error', () => this.#forget()).on('close', () => this.#forget());
    for (const frame of ['ping', 'pong']) socket.on(frame, () => this.#rateLimit.spend() || this.drop());
  }

  send(message: ToPhone): void {
    if (this.socket.bufferedAmount > LIMITS.unreadBytes) this.drop();
    if (this.#isOpen) this.socket.send(this.#encoder.encodeNext(message));
  }

  /**
   * Says nothing if nothing has changed: even that a message came would tell of a secret step. A seat that `isHeld`
   * keeps the view that it has. `notice` says why the game has changed, and goes only with a view that shows it.
   */
  show(place: DevicePlace, isHeld: boolean, notice?: string): void {
    const sitting = place.is === 'seated' ? place.sitting : null;
    if (isHeld && sitting !== null && sitting === this.#lastSitting) {
      this.#deferred ??= [];
      return;
    }
    const { view, ...rest } = { view: null, ...place };
    const next = { view: digestOf(view), rest: digestOf(rest) };
    const isNewView = next.view !== this.#shown?.view;
    if (isNewView || next.rest !== this.#shown?.rest) this.send({ say: 'place', place });
    if (notice && isNewView && sitting !== null && sitting === this.#lastSitting)
      this.send({ say: 'notice', text: notice });
    [this.#shown, this.#lastSitting] = [next, sitting];
    for (const message of this.#deferred ?? []) this.send(message);
    this.#deferred = null;
  }

  /** At once, unless the view is being held back. */
  sendAfterView(message: ToPhone): void {
    if (this.#deferred) this.#deferred.push(message);
    else this.send(message);
  }

  /** The device does not try again. */
  dismiss(farewell: Farewell): void {
    this.socket.close(FAREWELLS[farewell]);
    this.#forget();
  }

  drop(): void {
    this.socket.terminate();
    this.#forget();
  }

  #forget(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    clearTimeout(this.#silence);
    this.listener.onClose(this);
  }

  #take(data: RawData | null): void {
    const message = this.#isOpen && data && parsed(data);
    const isAllowed = this.#rateLimit.spend(message && message.say === 'join' ? JOIN_COST : 1);
    if (this.#rateLimit.isExhausted) this.drop();
    if (!this.#isOpen) return;
    if (!message) {
      this.socket.close(BROKE_THE_RULES, 'That message makes no sense.');
      this.#forget();
      return;
    }
    this.#silence.refresh();
    if ('number' in message) {
      const { number } = message;
      if (number <= this.#lastNumber) return;
      this.#lastNumber = number;
      if (!isAllowed) this.send({ say: 'reply', number, result: fail('That was too much at once. Try again.') });
    }
    if (isAllowed) this.#queue = this.#queue.then(() => this.#pass(message)).catch(this.listener.onError);
  }

  async #pass(message: FromPhone): Promise<void> {
    if (!this.#isOpen) return;
    const began = performance.now();
    await this.listener.hear(this, message);
    this.#rateLimit.spend(Math.min(LIMITS.messages.perSecond / 2, (performance.now() - began) / WORK_MS));
  }
}
