import type { Actor, PlayerActor } from '#shared/game/actor';
import { isSame } from '#shared/same';
import type { AnySeating } from '../games/kind';
import { seatIn, type Devices } from './devices';
import type { Host } from './host';
import { Position } from './position';

export type Seatings = ReadonlyMap<string, AnySeating | undefined>;

export const seatingsOf = async ({ store }: Host): Promise<Seatings> =>
  new Map(await Promise.all([...store.games].map(async ([name, kind]) => [name, await kind.seating?.()] as const)));

/** Who sits where in the game in play. */
export class Seats {
  #kept: Position | null = null;

  constructor(
    private readonly host: Pick<Host, 'session' | 'presenter'>,
    private readonly seatings: Seatings,
    private readonly devices: Devices,
  ) {}

  /** Null between games, and while the open one is being prepared or only looked at. */
  get position(): Position | null {
    const { session } = this.host;
    const seating = session.inPlay && this.seatings.get(session.loaded.kind.name);
    if (!seating) return (this.#kept = null);
    if (!this.#kept?.isOf(session.game)) this.#kept = new Position(session.game, seating);
    return this.#kept;
  }

  /** What the referee does behind a frozen or dark TV is not for the players' eyes yet, on any screen. */
  get isPaused(): boolean {
    const { frozen, blackout } = this.host.presenter.state;
    return frozen || blackout || this.host.session.inPlay?.replayed !== undefined;
  }

  has(seat: string): boolean {
    return this.position?.nameOf(seat) !== undefined;
  }

  playerAt(id: string): PlayerActor | null {
    const [device, position] = [this.devices.admitted.find((each) => each.id === id), this.position];
    const seat = device && position && seatIn(device, position.scope);
    return seat && position.nameOf(seat) !== undefined ? { is: 'player', device: id, seat } : null;
  }

  /** A request may have queued while its device was moved or removed. */
  needSeated(actor: Actor): { position: Position; player: PlayerActor } {
    const [position, player] = [this.position, actor.is === 'player' ? this.playerAt(actor.device) : null];
    if (!position || !player || !isSame(player, actor)) throw new Error('That device has left its seat.');
    return { position, player };
  }

  isHeld(device: string | null): boolean {
    const player = device === null ? null : this.playerAt(device);
    return player !== null && this.position?.of(player.seat).isHeld === true;
  }

  askedBy(device: string | null): string | null {
    const seat = this.devices.asked.get(device ?? '');
    return seat !== undefined && this.has(seat) ? seat : null;
  }
}
