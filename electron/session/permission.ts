import type { Actor } from '#shared/game/actor';
import type { Intent } from '#shared/game/intent';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import type { LoadedGame } from '../games/loaded-game';

const NOT_YOURS = invalidInput('not-yours', 'Not yours to do', 'That is for the referee, or for another player.');

function seatsFor({ kind, game }: LoadedGame, intent: Intent<unknown>): readonly string[] {
  if (intent.do === 'submit') {
    return intent.waive?.length ? [] : kind.whoMayOrder(game.state, kind.schemas.command.parse(intent.command));
  }
  const { underWay } = game;
  const isAnswer = intent.do === 'answer' || intent.do === 'chance';
  if (!isAnswer || !underWay?.open) return [];
  const isCorrection = intent.do === 'answer' && Object.keys(intent.answers).some((key) => key in underWay.answers);
  return isCorrection ? [] : kind.whoMayAnswer(underWay.state, underWay.command, underWay.open);
}

/** Why an actor may not do this; null if they may. Only the referee overrules, corrects an answer or undoes. */
export const forbidding = (actor: Actor, loaded: LoadedGame, intent: Intent<unknown>): Refusal | null =>
  actor.is === 'referee' || seatsFor(loaded, intent).includes(actor.seat) ? null : NOT_YOURS;
