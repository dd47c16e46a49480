/** The limits on traffic from the room's network. docs/dev/security.md states them. */
export const LIMITS = {
  players: 12,
  /** Devices that have asked to join, and are not yet admitted. */
  knocking: 8,
  /** Open lines that belong to no admitted device. */
  strangers: 16,
  connections: 256,
  connectionsPerAddress: 96,
  messageBytes: 32_768,
  /** For each line. */
  messages: { atOnce: 60, perSecond: 30 },
  /** For each address. */
  requests: { atOnce: 400, perSecond: 50 },
  /** What may pile up for a device that has stopped reading. */
  unreadBytes: 8_000_000,
  /** For each device. */
  waitingOrders: 6,
  nameLength: 24,
  /** An invitation that has lain unused for longer is over. */
  idleHours: 12,
} as const;

/** A phone says something this often, and each end gives a line up after three times as long a silence. */
export const HEARTBEAT_MS = 4000;

export const LINE_PATH = '/line';
export const PICTURES_PATH = '/pictures';

/** The codes with which the app closes a line for good. After any other, a phone tries again. */
export const FAREWELLS = { removed: 4001, ended: 4002, replaced: 4003 } as const;
export type Farewell = keyof typeof FAREWELLS;
