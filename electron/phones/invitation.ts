import type { Actor } from '#shared/game/actor';
import { invalidInput } from '#shared/game/refusal';
import { LIMITS } from '#shared/phones/limits';
import type { SeatOrder } from '#shared/phones/messages';
import type { OrderReply, PhonesState } from '#shared/phones/views';
import { picturesIn } from '#shared/pictures';
import { isSame } from '#shared/same';
import { PHONES } from '../storage/layout';
import { Settings } from '../storage/settings';
import { Address } from './address';
import { Devices, passOf } from './devices';
import type { Host } from './host';
import { NOBODY_INVITED, phonesMemory, type PhonesMemory } from './memory';
import { networksNow } from './networks';
import { Orders, refused } from './orders';
import { seatingsOf, Seats, type Seatings } from './seats';
import { listenOn } from './server';
import { Switchboard } from './switchboard';
import { placeOf, playerRows, waitingRows, type Parts } from './views';

const UNDONE = 'The referee took back the last step.';
const WATCH_MS = 3000;
const NOBODY_CAME_MS = 45_000;
const HOUR_MS = 3_600_000;
const PAUSED = invalidInput('paused', 'The game is paused', 'Nothing was done. Try again when the referee goes on.');

const hasLapsed = ({ values }: PhonesMemory): boolean =>
  Math.abs(Date.now() - values.usedAt) >= LIMITS.idleHours * HOUR_MS;

/** Lasts from Invite players until it is ended. It joins up the parts, and keeps the devices and the console up to date. */
export class Invitation {
  /** As the console was last told. */
  state: PhonesState | null = null;
  readonly #devices: Devices;
  readonly #seats: Seats;
  readonly #orders: Orders;
  readonly #switchboard: Switchboard;
  readonly #address: Address;
  readonly #watch = setInterval(() => void this.watch().catch(this.host.onError), WATCH_MS).unref();
  /** Since when devices have been awaited at the present address. Null once one has come. */
  #awaitedSince: number | null = null;
  #isRefreshDue = false;
  /** How many of the players' orders are on their way to the disk. */
  #saving = 0;
  /** What is to be said once the lines have their views. */
  #afterViews: (() => void)[] = [];
  /** The session's count of intents when the lines last got their views. */
  #shownActs = 0;
  #isOver = false;

  private constructor(
    private readonly host: Host,
    private readonly memory: PhonesMemory,
    seatings: Seatings,
    private readonly onLapse: () => Promise<void>,
  ) {
    this.#devices = new Devices(memory);
    this.#seats = new Seats(host, seatings, this.#devices);
    this.#orders = new Orders(host.session, memory, (device, text) =>
      this.#afterViews.push(() => this.#switchboard.lineOf(device)?.sendAfterView({ say: 'notice', text })),
    );
    this.#switchboard = new Switchboard(host, this.#devices, {
      actorOf: (device) => this.#seats.playerAt(device),
      hasSeat: (seat) => this.#seats.has(seat),
      withdraw: (device, waiting) => this.#orders.withdraw(device, waiting),
      save: () => this.#save(),
      refresh: (then) => {
        if (then) this.#afterViews.push(then);
        this.#refresh();
      },
    });
    this.#address = new Address(memory, host.networks ?? networksNow, (network, port) =>
      listenOn(network, port, {
        pages: host.pages,
        picture: (pass, picture) => this.#pictureFor(pass, picture),
        onLine: (socket, address) => {
          this.#awaitedSince = null;
          this.#switchboard.connect(socket, address);
        },
        onError: host.onError,
      }),
    );
  }

  static async begin(host: Host, onLapse: () => Promise<void>): Promise<Invitation> {
    const [memory, seatings] = await Promise.all([
      Settings.loadFile(host.store, PHONES, phonesMemory),
      seatingsOf(host),
    ]);
    memory.change({ ...NOBODY_INVITED, usedAt: Date.now() });
    host.settings.change({ inviting: true });
    return new Invitation(host, memory, seatings, onLapse);
  }

  /** Null if it has lapsed, or if its file was damaged: the copy before might let in a device that was removed. */
  static async resume(host: Host, onLapse: () => Promise<void>): Promise<Invitation | null> {
    const memory = await Settings.loadFile(host.store, PHONES, phonesMemory);
    const isSound = !memory.fault && !memory.repaired;
    if (memory.values.at && isSound && !hasLapsed(memory))
      return new Invitation(host, memory, await seatingsOf(host), onLapse);
    memory.change(NOBODY_INVITED);
    host.settings.change({ inviting: false });
    return null;
  }

  async listen(network?: string): Promise<void> {
    await this.#address.settle(network);
    this.#refresh();
  }

  /** Runs every few seconds. It follows the laptop's networks, and gives up an invitation that has lain unused. */
  async watch(): Promise<void> {
    // The lapse comes first: after a night's sleep, the lines of the evening before still look open.
    if (hasLapsed(this.memory)) return this.onLapse();
    const isInUse = this.#devices.admitted.some(({ id }) => this.#switchboard.lineOf(id));
    if (isInUse && Date.now() - this.memory.values.usedAt > HOUR_MS / 4) this.memory.change({ usedAt: Date.now() });
    return this.listen();
  }

  /** Settles once nothing listens, and no restart would bring it back. */
  async end(): Promise<void> {
    this.#isOver = true;
    clearInterval(this.#watch);
    this.#switchboard.dismissAll('ended');
    this.memory.change(NOBODY_INVITED);
    this.host.settings.change({ inviting: false });
    this.#putOnTv(null);
    await Promise.all([this.#address.close(), this.host.store.flush()]);
  }

  seat(device: string, seat: string | null): void {
    if (seat !== null && !this.#seats.has(seat)) throw new Error('That seat is not in the game in play.');
    this.#devices.seat(device, this.#seats.position?.scope, seat);
    this.#refresh();
  }

  async remove(device: string): Promise<void> {
    this.#devices.remove(device);
    this.#switchboard.lineOf(device)?.dismiss('removed');
    this.#refresh();
    await this.host.store.flush();
  }

  holdOrders(on: boolean): void {
    this.memory.change({ holdsOrders: on });
    this.#refresh();
  }

  /** Does nothing if the order has gone meanwhile. */
  decide(id: string, allow: boolean): void {
    if (this.#seats.isPaused) throw new Error('The phones are paused while the TV is frozen, dark or replaying.');
    this.#refresh();
    const position = this.#seats.position;
    const waiting = this.#orders.waiting.find((each) => each.id === id);
    const player = waiting && this.#seats.playerAt(waiting.device);
    if (position && player) this.#orders.decide(position, player, waiting, allow);
    this.#refresh();
  }

  showOnTv(): void {
    const { url } = this.#address.state;
    if (url === null) throw new Error('There is no address to show yet.');
    this.host.presenter.interrupt({ kind: 'invitation', url });
  }

  order(actor: Actor, order: SeatOrder): OrderReply {
    const { position, player } = this.#seats.needSeated(actor);
    if (this.#seats.isPaused) return refused([PAUSED]);
    const reply = this.#orders.give(position, player, order);
    if (reply.is === 'done') this.host.onOrder?.();
    // The console can then fetch its view while the step is being saved.
    this.#report();
    return reply;
  }

  /** Null if there is no answer. */
  preview(actor: Actor, question: unknown): unknown {
    const { position, player } = this.#seats.needSeated(actor);
    const { previews } = position.seating;
    const asked = previews?.questions.safeParse(question);
    return asked?.success && !this.#seats.isPaused ? previews?.answer(position.of(player.seat).at, asked.data) : null;
  }

  /** Refreshes once the present request has been answered and its save has begun. */
  refreshSoon(): void {
    if (this.#isRefreshDue) return;
    this.#isRefreshDue = true;
    setImmediate(() => {
      this.#isRefreshDue = false;
      this.#refresh();
    });
  }

  get #parts(): Parts {
    return { devices: this.#devices, seats: this.#seats, orders: this.#orders };
  }

  #pictureFor(pass: string, picture: string): string | null {
    const device = this.#devices.admitted.find((each) => passOf(each) === pass);
    const place = device && placeOf(this.#parts, device.id);
    const isInView = place?.is === 'seated' && picturesIn(place.view).includes(picture);
    return isInView ? this.host.locatePicture(picture) : null;
  }

  #putOnTv(url: string | null): void {
    const { presenter } = this.host;
    if (presenter.state.interlude === 'invitation') presenter.interrupt(url ? { kind: 'invitation', url } : null);
  }

  /** Puts off the seats' views until an order is saved, since making them would hold up the write and the TV. */
  async #save(): Promise<void> {
    this.#saving++;
    try {
      await this.host.store.flush();
    } finally {
      this.#saving--;
    }
  }

  /** Tells of an undo only if nothing else has happened since the last views. Otherwise it may have taken back a secret step. */
  #takeNotice(): string | undefined {
    const { count, did } = this.host.session.acted;
    const isAll = count === this.#shownActs + 1;
    this.#shownActs = count;
    return isAll && (did === 'undo' || did === 'cancel') ? UNDONE : undefined;
  }

  /** A fault in one seat's view must stop neither the other phones nor the referee. */
  #refresh(): void {
    if (this.#isOver) return;
    const safely = (work: () => void): void => {
      try {
        work();
      } catch (error) {
        this.host.onError(error);
      }
    };
    // After a restart no game is open yet, and what was waiting must still be there when it is.
    if (!this.#seats.isPaused && this.host.session.inPlay)
      safely(() =>
        this.#orders.dropStale(this.#seats.position, (device) => this.#seats.playerAt(device)?.seat ?? null),
      );
    if (this.#saving === 0) {
      const notice = this.#takeNotice();
      for (const line of this.#switchboard.lines) {
        const { device } = line;
        if (device !== undefined)
          safely(() => line.show(placeOf(this.#parts, device), this.#seats.isHeld(device), notice));
      }
      for (const say of this.#afterViews.splice(0)) safely(say);
    }
    safely(() => this.#report());
  }

  #report(): void {
    const [before, position, address] = [this.state, this.#seats.position, this.#address.state];
    if (before?.url !== address.url) {
      this.#awaitedSince = address.url === null ? null : Date.now();
      this.#putOnTv(address.url);
    }

    this.state = {
      ...address,
      nobodyCame: this.#awaitedSince !== null && Date.now() - this.#awaitedSince > NOBODY_CAME_MS,
      seats: position?.seats ?? [],
      players: playerRows(this.#parts, (id) => this.#switchboard.lineOf(id) !== undefined),
      holdsOrders: this.memory.values.holdsOrders,
      waiting: waitingRows(this.#parts, this.host.session.viewer),
      paused: this.#seats.isPaused,
      acts: this.#orders.acts,
    };
    if (!isSame(before, this.state)) this.host.report();
  }
}
