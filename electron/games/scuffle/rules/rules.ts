import { invalidInput, type Refusal } from '#shared/game/refusal';
import type { ScuffleCommand } from '#shared/scuffle/commands';
import type { ScuffleEvent } from '#shared/scuffle/events';
import type { Scuffle } from '#shared/scuffle/model';
import { wordFor } from '#shared/scuffle/terms';
import type { RuleSet } from '../../../engine/rule-set';
import { apply } from './apply';
import { findFighter, findGoal } from './cast';
import { setProgress } from './goals';
import { changeGroup, checkGroup, checkUnmask, unmask, unnumberTheLast } from './groups';
import { setGumption } from './gumption';
import { checkChange, makeChange } from './referee';
import { missing } from './refusals';
import { checkGoEarlier, checkRound, goEarlier, moveOn, startRound } from './round';
import { checkSpeech, speak } from './speech';
import type { Steps } from './steps';
import { checkTurn, nextTurn, takeTurn } from './turn';

const over = (scuffle: Scuffle): Refusal =>
  invalidInput('game-over', `The ${wordFor(scuffle)} is over`, 'Undo the ending, or choose to carry on.');

export const isAside = (command: ScuffleCommand): boolean => command.do !== 'round' && command.do !== 'resolve';

function check(scuffle: Scuffle, command: ScuffleCommand): Refusal[] {
  if (scuffle.ending !== null && !isAside(command)) return [over(scuffle)];
  switch (command.do) {
    case 'round':
      return checkRound(scuffle);
    case 'resolve':
      return checkTurn(scuffle, command);
    case 'go-earlier':
      return checkGoEarlier(scuffle, command);
    case 'set-gumption':
      return missing(findFighter(scuffle, command.who), command.who);
    case 'set-progress':
      return missing(findGoal(scuffle, command.who), command.who);
    case 'speak':
      return checkSpeech(scuffle, command);
    case 'add-group':
    case 'edit-group':
    case 'remove-group':
      return checkGroup(scuffle, command);
    case 'unmask':
      return checkUnmask(scuffle, command);
    default:
      return checkChange(scuffle, command);
  }
}

function perform(scuffle: Scuffle, command: ScuffleCommand): Steps<Scuffle> {
  switch (command.do) {
    case 'round':
      return startRound(scuffle, command);
    case 'resolve':
      return takeTurn(scuffle, command);
    case 'go-earlier':
      return goEarlier(scuffle, command);
    case 'set-gumption':
      return setGumption(scuffle, command);
    case 'set-progress':
      return setProgress(scuffle, command.who, command.filled);
    case 'speak':
      return speak(scuffle, command);
    case 'add-group':
    case 'edit-group':
    case 'remove-group':
      return changeGroup(scuffle, command);
    case 'unmask':
      return unmask(scuffle, command);
    default:
      return makeChange(scuffle, command);
  }
}

/** The Scuffle of Space Aces: VOY, with the rulings in docs/guide/scuffle-rules.md. */
export const scuffleRules: RuleSet<Scuffle, ScuffleCommand, ScuffleEvent> = {
  check,
  *resolve(scuffle, command) {
    yield* moveOn(yield* unnumberTheLast(scuffle, yield* perform(scuffle, command)));
  },
  apply,
  prompt: (scuffle) => (scuffle.ending === null ? nextTurn(scuffle) : null),
  isAside,
};
