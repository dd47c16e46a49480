import type { Refusal } from '../game/refusal';

/** A side or a hero, as anybody in the room may know it. */
export interface SeatOffer {
  id: string;
  name: string;
}

/** What a seat's page draws. `kind` is its game's name, and the rest is that game's business. */
export interface SeatView {
  kind: string;
}

/** A refusal without the true ids. */
export type SeatRefusal = Pick<Refusal, 'code' | 'title' | 'text' | 'waivable' | 'at'>;

export type OrderReply = { is: 'done' | 'waiting' } | { is: 'refused'; refusals: SeatRefusal[] };

/** A device's own order, as it gave it, while it waits for the referee. */
export interface OwnWaitingOrder<Order = unknown> {
  id: string;
  words: string;
  order: Order;
}

export interface Seated {
  is: 'seated';
  /** Differs from game to game and from seat to seat. */
  sitting: string;
  view: SeatView;
  stamp: string;
  waiting: OwnWaitingOrder[];
  /** The folder in which this device finds the pictures of its view. */
  pictures: string;
}

export interface Joining {
  is: 'joining';
  /** Null until the device has asked to join. */
  name: string | null;
  admitted: boolean;
  /** Empty between games. */
  seats: SeatOffer[];
  /** The seat that it has asked for. */
  asked: string | null;
}

/** All that a device is told. While it is `paused`, the referee is holding the players' screens still. */
export type DevicePlace = Joining | Seated | { is: 'paused' };

export interface Network {
  /** The system's name for it. */
  name: string;
  address: string;
}

/** A device, as the console lists it. */
export interface PlayerRow {
  id: string;
  name: string;
  admitted: boolean;
  connected: boolean;
  /** In the game in play. */
  seat: string | null;
  asked: string | null;
}

interface WaitingRow {
  id: string;
  player: string;
  seat: string;
  /** Null while the console's secrets are hidden. */
  words: string | null;
  /** The game's command for it. Null if it is none, and whenever `words` is. */
  command: unknown;
  /** The rules that it would break. */
  against: string[];
}

/** What the console knows of an invitation. */
export interface PhonesState {
  /** Where the players go. Null if the app cannot listen, and then `trouble` says why. */
  url: string | null;
  trouble: string | null;
  networks: Network[];
  network: string | null;
  /** The app has listened at this address for a while, and no device has reached it. */
  nobodyCame: boolean;
  seats: SeatOffer[];
  players: PlayerRow[];
  /** Legal orders wait for the referee's key. */
  holdsOrders: boolean;
  waiting: WaitingRow[];
  paused: boolean;
  /** How many orders have been carried out. The console fetches its view again when it changes. */
  acts: number;
}
