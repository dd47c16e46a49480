import type { Actor } from '#shared/game/actor';
import type { Intent } from '#shared/game/intent';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import type { LoadedGame } from '../games/loaded-game';

const NOT_YOURS = invalidInput('not-yours', 'Not yours to do', 'That is for the referee, or for another player.');

/** The seats that may give an intent, besides the referee. */
function seatsFor({ kind, game }: LoadedGame, intent: Intent<unknown>): readonly string[] {
  const { underWay } = game;
  if (intent.do === 'submit') {
    // What the referee allowed for the command under way stays allowed when it is revised.
    const overrules = intent.waive?.some((id) => !underWay?.waived.some((waiver) => waiver.id === id));
    return overrules ? [] : kind.whoMayOrder(game.state, kind.schemas.command.parse(intent.command), underWay);
  }
  const isAnswer = intent.do === 'answer' || intent.do === 'chance';
  if (!isAnswer || !underWay?.open) return [];
  const isCorrection = intent.do === 'answer' && Object.keys(intent.answers).some((key) => key in underWay.answers);
  const { state, command, open } = underWay;
  const keys = intent.do === 'answer' ? Object.keys(intent.answers) : intent.keys;
  const ask =
    keys && open.kind === 'roll' ? { ...open, dice: open.dice.filter(({ key }) => keys.includes(key)) } : open;
  return isCorrection ? [] : kind.whoMayAnswer(state, command, ask);
}

/** Why an actor may not do this; null if they may. Only the referee overrules, corrects an answer or undoes. */
export const forbidding = (actor: Actor, loaded: LoadedGame, intent: Intent<unknown>): Refusal | null =>
  actor.is === 'referee' || seatsFor(loaded, intent).includes(actor.seat) ? null : NOT_YOURS;
