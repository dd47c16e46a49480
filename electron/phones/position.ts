import { AS_PUBLIC } from '#shared/game/viewer';
import type { SeatOffer, SeatView } from '#shared/phones/views';
import { shownUnit } from '#shared/shown-lengths';
import type { AnySeating } from '../games/kind';
import type { SavedGame } from '../storage/games';
import { digestOf } from './digest';

export interface SeatNow {
  at: Parameters<AnySeating['view']>[0];
  sitting: string;
  view: SeatView;
  /** It is made from the view alone, so it changes with nothing that the seat does not know. */
  stamp: string;
  isHeld: boolean;
}

/** All that the seats' views depend on. None is ever changed in place, so they are compared by identity. */
function partsOf({ loaded, metadata }: Readonly<SavedGame>): unknown[] {
  const { timeline, state, record } = loaded.game;
  // The record's list of entries is a new one each time, so the last moment stands for it.
  return [loaded, metadata, state, timeline.moments.at(-1), timeline.cursor, record.pending, shownUnit()];
}

/** The game in play at one moment, as its seats know it. Each seat's view is made once, however many devices share it. */
export class Position {
  readonly seats: SeatOffer[];
  /** Names the games in which a seat taken now stays taken: this one, or all of its kind in the campaign. */
  readonly scope: string;
  readonly #parts: unknown[];
  readonly #bySeat = new Map<string, SeatNow>();

  constructor(
    readonly game: Readonly<SavedGame>,
    readonly seating: AnySeating,
  ) {
    const { campaign, id, loaded, metadata } = game;
    this.#parts = partsOf(game);
    this.seats = seating.seats(loaded.view(AS_PUBLIC), metadata);
    this.scope = `${campaign} ${seating.keepsSeats ? loaded.kind.name : id}`;
  }

  isOf(game: Readonly<SavedGame>): boolean {
    return partsOf(game).every((part, index) => part === this.#parts[index]);
  }

  /** Undefined for a seat that the game does not have. */
  nameOf(seat: string | null | undefined): string | undefined {
    return this.seats.find(({ id }) => id === seat)?.name;
  }

  of(seat: string): SeatNow {
    const now = this.#bySeat.get(seat) ?? this.#make(seat);
    this.#bySeat.set(seat, now);
    return now;
  }

  #make(seat: string): SeatNow {
    const { seating } = this;
    const { id, loaded, metadata } = this.game;
    const at = { seat, known: loaded.view(seating.viewerOf(seat)), game: loaded.game, metadata };
    const view = seating.view(at);
    const sitting = digestOf([id, seat]);
    const stamp = digestOf([sitting, digestOf(seating.basisOf ? seating.basisOf(view) : view)]);
    return { at, sitting, view, stamp, isHeld: seating.isHeld?.(at) ?? false };
  }
}
