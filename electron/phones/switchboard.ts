import type { WebSocket } from 'ws';
import type { Actor } from '#shared/game/actor';
import { LIMITS, type Farewell } from '#shared/phones/limits';
import type { FromPhone } from '#shared/phones/messages';
import type { OrderReply } from '#shared/phones/views';
import { fail, ok, type Result } from '#shared/result';
import type { Devices } from './devices';
import type { Host } from './host';
import { Line } from './line';

const NO_SEAT = fail('You have no seat in this game. Ask the referee.');
/** An error's own words may name a secret. */
const FAILED = fail('That could not be done. Ask the referee.');

type Said<Say extends FromPhone['say']> = Extract<FromPhone, { say: Say }>;

interface Room {
  /** Null for a device that has no seat in the game in play. */
  actorOf: (device: string) => Actor | null;
  hasSeat: (seat: string) => boolean;
  withdraw: (device: string, waiting: string) => void;
  /** Keeps the lines as they are until what has been done is saved. */
  save: () => Promise<void>;
  /** Brings every line and the console up to date. `then` follows the views, which may have to wait for a save. */
  refresh: (then?: () => void) => void;
}

/** The open lines: whose each is, and where what it says goes. */
export class Switchboard {
  readonly lines = new Set<Line>();

  constructor(
    private readonly host: Pick<Host, 'dispatch' | 'onError'>,
    private readonly devices: Devices,
    private readonly room: Room,
  ) {}

  lineOf(device: string): Line | undefined {
    return [...this.lines].find((line) => line.device === device);
  }

  /** With too many strangers, drops one, from the same address if possible: the newcomer may be a player coming back. */
  connect(socket: WebSocket, address: string): void {
    const strangers = [...this.lines].filter(({ device }) => !this.devices.isAdmitted(device));
    if (strangers.length >= LIMITS.strangers)
      (strangers.find((line) => line.address === address) ?? strangers[0])?.drop();
    this.lines.add(
      new Line(socket, address, {
        hear: (line, message) => this.#hear(line, message),
        onClose: (line) => {
          this.lines.delete(line);
          if (line.device) this.room.refresh();
        },
        onError: this.host.onError,
      }),
    );
  }

  dismissAll(farewell: Farewell): void {
    for (const line of this.lines) line.dismiss(farewell);
  }

  async #hear(line: Line, message: FromPhone): Promise<void> {
    if (message.say === 'hello') this.#greet(line, message);
    else if (line.device === undefined) line.drop();
    else if (message.say === 'ping') line.send({ say: 'pong' });
    else if (message.say === 'withdraw') this.#withdraw(line, message);
    else {
      const result = message.say === 'join' ? this.#join(line, message) : await this.#ask(line, message);
      const reply = { say: 'reply', number: message.number, result } as const;
      const isDone = message.say === 'order' && result.ok && (result.value as OrderReply).is === 'done';
      if (message.say === 'preview') line.send(reply);
      // The new view goes ahead of the reply, so that a page never acts on the old one.
      else this.room.refresh(() => (isDone ? line.sendAfterView(reply) : line.send(reply)));
    }
  }

  #greet(line: Line, { key }: Said<'hello'>): void {
    if (line.device !== undefined) return;
    const device = key === null ? undefined : this.devices.withKey(key);
    const earlier = device && this.lineOf(device.id);
    line.device = device?.id ?? null;
    earlier?.dismiss('replaced');
    this.room.refresh();
  }

  #withdraw({ device }: Line, { waiting }: Said<'withdraw'>): void {
    if (device) this.room.withdraw(device, waiting);
    this.room.refresh();
  }

  /** A device keeps the name under which it first asked, so it cannot pass for another once admitted. */
  #join(line: Line, { name, seat }: Said<'join'>): Result<null> {
    if (seat !== null && !this.room.hasSeat(seat)) return fail('That seat is no longer in the game.');
    if (!line.device) {
      const knocked = this.devices.knock(name, (id) => this.lineOf(id) !== undefined);
      if (!knocked.ok) return knocked;
      line.device = knocked.value.id;
      line.send({ say: 'key', key: knocked.value.key });
    }
    if (seat === null) this.devices.asked.delete(line.device);
    else this.devices.asked.set(line.device, seat);
    return ok(null);
  }

  async #ask({ device }: Line, { say, number, ...request }: Said<'order' | 'preview'>): Promise<Result<unknown>> {
    const actor = device ? this.room.actorOf(device) : null;
    if (!actor) return NO_SEAT;
    const result = await this.host.dispatch(actor, `seat.${say}`, request);
    if (say === 'order') await this.room.save();
    return result.ok ? result : FAILED;
  }
}
