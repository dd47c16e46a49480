import type { Ask, Asked } from '#shared/game/asks';
import type { Pending } from '#shared/game/record';
import type { Viewer } from '#shared/game/viewer';
import type { Game } from './game';
import type { Moment } from './timeline';

/** A step as a viewer knows it. With `veiled`, something secret was done in it, of which only the effects are known. */
export type KnownMoment<State, Command, Event> = Moment<State, Command, Event> & { veiled?: boolean };

type KnownUnderWay<Command, Event> = Pending<Command> & { events: Event[]; asked: Asked[]; open: Ask | null };

/** A game at one step, and all that led to it, as one viewer knows it. Whatever is shown or told is made from this. */
export interface KnownGame<State, Command, Event> {
  viewer: Viewer;
  state: State;
  step: number;
  /** The steps that the viewer knows of, up to `from`, latest first. */
  back: (from?: number) => Iterable<KnownMoment<State, Command, Event>>;
  /** Null at an earlier step. */
  underWay: KnownUnderWay<Command, Event> | null;
  /** The command under way involves a secret, so the viewer cannot take it further. */
  halted: boolean;
  /** What was asked and answered for the last decision. */
  lastAsked: () => Asked[];
  /** The game's title, or a plain one if that names a secret. */
  titleFor: (title: string) => string;
}

/** The whole truth, now or at an earlier step: for the referee, and for a game that has no secrets. */
export function wholeGame<State, Command, Event>(
  game: Game<State, Command, Event>,
  viewer: Viewer,
  earlier?: number,
): KnownGame<State, Command, Event> {
  const { timeline } = game;
  const step = Math.min(earlier ?? Infinity, timeline.cursor);
  return {
    viewer,
    state: timeline.stateAt(step),
    step,
    back: (from = step) => timeline.back(Math.min(from, step)),
    underWay: earlier === undefined ? game.underWay : null,
    halted: false,
    lastAsked: () => (earlier === undefined ? game.lastAsked : []),
    titleFor: (title) => title,
  };
}

/** Without the options that were on offer only because of a secret, and were not taken. */
export const withoutSecretOptions = (asked: readonly Asked[]): Asked[] =>
  asked.map(({ ask, answers }) => {
    if (ask.kind !== 'choice') return { ask, answers };
    const options = ask.options.filter(({ id, secret }) => !secret || answers[ask.key] === id);
    return { ask: { ...ask, options }, answers };
  });
