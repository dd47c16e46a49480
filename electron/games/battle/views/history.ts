import type { BattleCommand } from '#shared/battle/commands';
import type { BattleEvent, EventOf } from '#shared/battle/events';
import type { Battle } from '#shared/battle/model';
import type { Side } from '#shared/battle/terms';
import type { Hindsight, Progress } from '#shared/battle/views';
import type { Game } from '../../../engine/game';
import type { KnownGame, KnownMoment } from '../../../engine/known-game';

export type BattleGame = Game<Battle, BattleCommand, BattleEvent>;

/** The command of a veiled action is `pass`, which stands for any. */
export type BattleMoment = KnownMoment<Battle, BattleCommand, BattleEvent>;

export interface KnownBattle extends KnownGame<Battle, BattleCommand, BattleEvent> {
  /** The score is public, so it is the true one, with the hidden units counted. */
  score: () => Record<Side, Progress>;
  /** How many steps of play there were up to a step. It leaves out the referee's, which may be secret. */
  playedBy: (step: number) => number;
  /** Only when looking back at a double-blind battle that is over. */
  hindsight?: () => Hindsight;
}

export type UnderWay = NonNullable<KnownBattle['underWay']>;

export const eventsOf = <Name extends BattleEvent['is']>(events: readonly BattleEvent[], is: Name): EventOf<Name>[] =>
  events.filter((event): event is EventOf<Name> => event.is === is);

const ACTIONS: readonly BattleCommand['do'][] = ['move', 'tape-move', 'attack', 'clear-yellow', 'clear-red', 'pass'];

export const isAction = ({ entry }: BattleMoment): boolean => ACTIONS.includes(entry.command.do);

/** The last action and what has happened since, latest first: what the table is still looking at. */
export function sinceLastAction(known: KnownBattle): BattleMoment[] {
  const moments: BattleMoment[] = [];
  for (const moment of known.back()) {
    moments.push(moment);
    if (isAction(moment)) break;
  }
  return moments;
}

export function lastDraw(known: KnownBattle): BattleMoment | undefined {
  for (const moment of known.back()) if (moment.entry.command.do === 'draw') return moment;
  return undefined;
}
