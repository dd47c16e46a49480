import ReconnectingSocket from 'partysocket/ws';
import { FAREWELLS, HEARTBEAT_MS, LIMITS, LINE_PATH, type Farewell } from '#shared/phones/limits';
import type { ToPhone } from '#shared/phones/messages';
import type { DevicePlace } from '#shared/phones/views';
import { findPicturesIn } from '#shared/pictures';
import { fail, type Result } from '#shared/result';
import { Decoder } from '#shared/wire';
import { recall, remember } from './remembered';

type Asking =
  | { say: 'join'; name: string; seat: string | null }
  | { say: 'order'; stamp: string; order: unknown; appeal: boolean }
  | { say: 'preview'; question: unknown };

const LOST = fail('The connection was lost. Once it is back, look whether that went through.');
const WAKING_MS = 1500;

const farewellOf = (code: number): Farewell | undefined =>
  (Object.keys(FAREWELLS) as Farewell[]).find((name) => FAREWELLS[name] === code);

const stampOf = (place: DevicePlace | null): string | null => (place?.is === 'seated' ? place.stamp : null);

/** The line to the app. It comes back by itself, and nothing that was said while it was down is said later. */
export class Connection {
  /** Null until the app has been reached. It stays as it was while the line is down. */
  place = $state.raw<DevicePlace | null>(null);
  isUp = $state(false);
  farewell = $state<Farewell>();
  /** It lasts until the game moves on. */
  notice = $state<string | null>(null);

  readonly #socket = new ReconnectingSocket(`ws://${location.host}${LINE_PATH}`, [], {
    minReconnectionDelay: 300,
    maxReconnectionDelay: 2000,
    maxEnqueuedMessages: 0,
    shouldReconnectOnClose: ({ code }) => !farewellOf(code),
  });
  #replies: Partial<Record<number, (result: Result<unknown>) => void>> = {};
  #decoder = new Decoder();
  #number = 0;
  #overdue: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.#socket.addEventListener('open', () => {
      this.#decoder = new Decoder();
      this.#send({ say: 'hello', key: recall('key') });
    });
    this.#socket.addEventListener('message', ({ data }) => this.#hear(this.#decoder.decode(String(data)) as ToPhone));
    this.#socket.addEventListener('close', ({ code }) => this.#lose(farewellOf(code)));
    setInterval(() => this.#probe(2 * HEARTBEAT_MS), HEARTBEAT_MS);
    // A line that died while the phone slept still looks open.
    document.addEventListener('visibilitychange', () => this.#probe(WAKING_MS));
    window.addEventListener('online', () => this.#probe(WAKING_MS));
  }

  ask(message: Asking): Promise<Result<unknown>> {
    const number = ++this.#number;
    if (new TextEncoder().encode(JSON.stringify({ ...message, number })).length > LIMITS.messageBytes)
      return Promise.resolve(fail('That is too long to send.'));
    if (!this.isUp) return Promise.resolve(fail('There is no connection, so nothing was done.'));
    this.#send({ ...message, number });
    return new Promise((resolve) => (this.#replies[number] = resolve));
  }

  withdraw(waiting: string): void {
    this.#send({ say: 'withdraw', waiting });
  }

  /** After the app has closed the line on purpose. */
  tryAgain(): void {
    this.farewell = undefined;
    this.#socket.reconnect();
  }

  #send(message: object): void {
    this.#socket.send(JSON.stringify(message));
  }

  #probe(patience: number): void {
    if (!this.isUp) return;
    this.#send({ say: 'ping' });
    if (patience === WAKING_MS) this.#stopWaiting();
    this.#overdue ??= setTimeout(() => this.#socket.reconnect(), patience);
  }

  #stopWaiting(): void {
    clearTimeout(this.#overdue);
    this.#overdue = undefined;
  }

  #hear(message: ToPhone): void {
    this.#stopWaiting();
    if (message.say === 'key') remember('key', message.key);
    else if (message.say === 'notice') this.notice = message.text;
    else if (message.say === 'reply') {
      const { [message.number]: reply, ...others } = this.#replies;
      this.#replies = others;
      reply?.(message.result);
    } else if (message.say === 'place') {
      if (message.place.is === 'seated') findPicturesIn(`${location.origin}${message.place.pictures}`);
      if (stampOf(message.place) !== stampOf(this.place)) this.notice = null;
      [this.place, this.isUp] = [message.place, true];
    }
  }

  #lose(farewell: Farewell | undefined): void {
    this.#stopWaiting();
    this.isUp = false;
    for (const reply of Object.values(this.#replies)) reply?.(LOST);
    this.#replies = {};
    if (farewell) [this.farewell, this.place] = [farewell, null];
  }
}
