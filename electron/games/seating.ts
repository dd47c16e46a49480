import type { z } from 'zod';
import type { GameMetadata } from '#shared/campaign/model';
import type { Intent } from '#shared/game/intent';
import type { Refusal } from '#shared/game/refusal';
import type { Viewer } from '#shared/game/viewer';
import type { SeatOffer, SeatView } from '#shared/phones/views';
import type { Game } from '../engine/game';

/** One seat at a game as it stands. The same object is given until the game changes, so work can be kept by it. */
export interface AtSeat<State, Command, Event, Known> {
  seat: string;
  /** What `GameKind.view` gives for the seat's viewer. Whatever the device is sent is made from this. */
  known: Known;
  /** The truth, for finding the true ids and commands. */
  game: Game<State, Command, Event>;
  metadata: GameMetadata;
}

/** A seat's order in the game's own terms. The session still checks that it is the seat's to give, and legal. */
export interface TrueOrder<Command> {
  intent: Intent<Command>;
  /** What is ordered, in a few words that the seat may read: "6 Storm Herald to F8". */
  words: string;
  /** The same for the referee, if the seat knows things by other names than the console does. */
  trueWords?: string;
  /** It asks for something that only the referee may do, and so always waits. */
  isFavour?: true;
  /** An order that waits is dropped once it is stale. With this, it stays until it would give another text here. */
  standsWhile?: string;
  /** The rules that it breaks, as the seat knows them. They are then the ones that it is told. */
  foreseen?: Refusal[];
}

/** How a game is played from the players' own devices. A device knows only its view, and writes its orders in its terms. */
export interface Seating<State, Command, Event, Known, View extends SeatView, Order, Question = never> {
  /** Those that a person may take. Anybody on the network may read them: `known` is the public's. */
  seats: (known: Known, metadata: GameMetadata) => SeatOffer[];
  viewerOf: (seat: string) => Viewer;
  /** Whether a player keeps the seat in the campaign's next game of this kind. Not if seats have secrets of their own. */
  keepsSeats: boolean;
  view: (at: AtSeat<State, Command, Event, Known>) => View;
  /** The game waits on something that is secret from the seat. Its device is told nothing until that is over. */
  isHeld?: (at: AtSeat<State, Command, Event, Known>) => boolean;
  /** The part of a view that orders depend on, if not all of it. An order is stale once that has changed. */
  basisOf?: (view: View) => unknown;
  orders: z.ZodType<Order>;
  /** It need not apply the rules. A refusal that it gives is sent as it is, less its ids. */
  interpret: (at: AtSeat<State, Command, Event, Known>, order: Order) => TrueOrder<Command> | { refusals: Refusal[] };
  /** Questions that change nothing, such as a route. They may be asked at any time. */
  previews?: {
    questions: z.ZodType<Question>;
    answer: (at: AtSeat<State, Command, Event, Known>, question: Question) => unknown;
  };
}
