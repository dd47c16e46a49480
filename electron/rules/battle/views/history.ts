import type { BattleCommand } from '#shared/battle/commands';
import type { BattleEvent, EventOf } from '#shared/battle/events';
import type { Battle } from '#shared/battle/model';
import type { Game } from '../../../engine/game';
import type { Moment } from '../../../engine/timeline';

export type BattleGame = Game<Battle, BattleCommand, BattleEvent>;
export type BattleMoment = Moment<Battle, BattleCommand, BattleEvent>;

export const eventsOf = <Name extends BattleEvent['is']>(events: readonly BattleEvent[], is: Name): EventOf<Name>[] =>
  events.filter((event): event is EventOf<Name> => event.is === is);

const ACTIONS: readonly BattleCommand['do'][] = ['move', 'attack', 'clear-yellow', 'clear-red', 'pass'];

export const isAction = ({ entry }: BattleMoment): boolean => ACTIONS.includes(entry.command.do);

/** The last action and what has happened since, latest first: what the table is still looking at. */
export function sinceLastAction(game: BattleGame, step: number): BattleMoment[] {
  const moments: BattleMoment[] = [];
  for (const moment of game.timeline.back(step)) {
    moments.push(moment);
    if (isAction(moment)) break;
  }
  return moments;
}

export function lastDraw(game: BattleGame, step: number): BattleMoment | undefined {
  for (const moment of game.timeline.back(step)) if (moment.entry.command.do === 'draw') return moment;
  return undefined;
}
