import type { BattleCommand } from '#shared/battle/commands';
import type { BattleEvent, EventOf } from '#shared/battle/events';
import type { Battle } from '#shared/battle/model';
import type { Answers, Ask } from '#shared/game/asks';
import type { ComputerActor } from '#shared/game/record';
import type { Game } from '../../../engine/game';
import type { Moment } from '../../../engine/timeline';

export type BattleGame = Game<Battle, BattleCommand, BattleEvent>;
export type BattleMoment = Moment<Battle, BattleCommand, BattleEvent>;

/** With `veiled`, it was a hidden unit's action, and its command stands for any. */
export type SeenMoment = BattleMoment & { veiled?: boolean };

/** A battle at one step and all that led to it, as someone knows it. */
export interface History {
  battle: Battle;
  step: number;
  /** Latest first. */
  back: () => Iterable<SeenMoment>;
  underWay: {
    command: BattleCommand;
    events: BattleEvent[];
    open: Ask | null;
    answers: Answers;
    computer?: ComputerActor;
  } | null;
}

export const stepOf = (game: BattleGame, earlier = Infinity): number => Math.min(earlier, game.timeline.cursor);

/** The whole truth: now, or at an earlier step. */
export function historyOf(game: BattleGame, earlier?: number): History {
  const step = stepOf(game, earlier);
  return {
    battle: game.timeline.stateAt(step),
    step,
    back: () => game.timeline.back(step),
    underWay: earlier === undefined ? game.underWay : null,
  };
}

export const eventsOf = <Name extends BattleEvent['is']>(events: readonly BattleEvent[], is: Name): EventOf<Name>[] =>
  events.filter((event): event is EventOf<Name> => event.is === is);

const ACTIONS: readonly BattleCommand['do'][] = ['move', 'tape-move', 'attack', 'clear-yellow', 'clear-red', 'pass'];

export const isAction = ({ entry }: BattleMoment): boolean => ACTIONS.includes(entry.command.do);

/** The last action and what has happened since, latest first: what the table is still looking at. */
export function sinceLastAction(history: History): SeenMoment[] {
  const moments: SeenMoment[] = [];
  for (const moment of history.back()) {
    moments.push(moment);
    if (isAction(moment)) break;
  }
  return moments;
}

export function lastDraw(history: History): BattleMoment | undefined {
  for (const moment of history.back()) if (moment.entry.command.do === 'draw') return moment;
  return undefined;
}
