import type { Ask } from '#shared/game/asks';
import type { Refusal } from '#shared/game/refusal';

/** Yielding an event gives back the new state; yielding an ask gives back its answers. */
type Step<Event> = { event: Event } | { ask: Ask };

export type Resolution<Event, T = void> = Generator<Step<Event>, T, unknown>;

/** All that the engine knows of a game's rules. Every function is pure. */
export interface RuleSet<State, Command, Event> {
  /** Every reason not to accept the command. */
  check: (state: State, command: Command) => Refusal[];
  /** What the command does. It must cope with any command whose refusals can all be waived. */
  resolve: (state: State, command: Command) => Resolution<Event>;
  /** Holds no rules: it only records what the event says. */
  apply: (state: State, event: Event) => State;
  /** The command that must come next, which nobody should have to ask for. */
  prompt: (state: State) => Command | null;
  /** Whether the command leaves the one under way standing, as the referee's corrections do. It must ask nothing. */
  isAside: (command: Command) => boolean;
}
