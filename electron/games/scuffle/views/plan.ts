import { faceOf } from '#shared/game/asks';
import type { Pending } from '#shared/game/record';
import type { Resolve, ScuffleCommand } from '#shared/scuffle/commands';
import type { Hero, Scuffle } from '#shared/scuffle/model';
import { RESPONSES, strikes, type Response } from '#shared/scuffle/terms';
import type { TurnOutcome, TurnPlan } from '#shared/scuffle/views';
import { list } from '#shared/words';
import { facedOpponent, heroOf } from '../rules/cast';
import { givenSteps, heightOf, resultOf, rungsOf } from '../rules/ladder';
import { promptsFor } from '../rules/prompts';
import {
  edited,
  goalOf,
  proposalFor,
  responsesOf,
  stakesOf,
  standingEdits,
  turnDice,
  type Stakes,
} from '../rules/turn';

const hurt = ({ gumption }: Pick<Hero, 'gumption'>, harm: number): string =>
  `${harm} Harm${harm >= gumption ? ' and is Taken Out' : ''}`;

function riskOf(hero: Hero, stakes: Stakes): string {
  const [failing, succeeding] = [stakes.harm(false).harmTaken, stakes.harm(true).harmTaken];
  if (failing === 0) return 'A failure costs no Gumption';
  return `${succeeding > 0 ? 'Either way' : 'On a failure'} ${hero.name} takes ${hurt(hero, failing)}`;
}

function summaryOf(
  scuffle: Scuffle,
  command: Resolve,
  response: Response,
  success: boolean,
  outcome: TurnOutcome,
): string {
  const hero = heroOf(scuffle, command.hero);
  const opponent = facedOpponent(scuffle, command.facing);
  const dodged = success && (response === 'defend' || response === 'both');
  const goal = goalOf(scuffle, command, response);
  const spent = success && strikes(response) && command.spentOn !== null && !goal;
  const parts = [
    ...(outcome.harmTaken > 0 ? [`takes ${hurt(hero, outcome.harmTaken)}`] : dodged ? ['avoids the blow'] : []),
    ...(spent ? [`spends the strike on ${command.spentOn || 'something else'}`] : []),
    ...(goal && outcome.progress > 0
      ? [goal.filled + outcome.progress >= goal.size ? 'reaches the goal' : 'makes progress']
      : []),
  ];
  const own =
    parts.length > 0 ? `${hero.name} ${list(parts)}.` : `${hero.name} ${success ? 'pulls it off' : 'falls short'}.`;
  return opponent && outcome.harmDealt > 0
    ? `${own} ${opponent.name} takes ${hurt(opponent, outcome.harmDealt)}.`
    : own;
}

interface Position {
  state: Scuffle;
  underWay: Pick<Pending<ScuffleCommand>, 'command' | 'answers'> | null;
}

/** The turn under way, worked out as far as its dice go. */
export function planOf({ state: scuffle, underWay }: Position): TurnPlan | null {
  if (underWay?.command.do !== 'resolve') return null;
  const { command, answers } = underWay;
  const responses = responsesOf(scuffle, command.hero);
  const answered = RESPONSES.find((each) => each === answers.response);
  const response = command.response ?? answered ?? (responses.length === 1 ? responses[0] : null) ?? null;
  const stakes = stakesOf(scuffle, command, response);
  const faces = turnDice(command.hero).map((die) => faceOf(answers, die));
  const plan = {
    command,
    responses,
    response,
    given: givenSteps(facedOpponent(scuffle, command.facing), response),
    rungs: rungsOf(scuffle.ladder, command.modifier),
    difficulty: stakes.difficulty,
    height: heightOf(stakes.steps),
    risk: riskOf(heroOf(scuffle, command.hero), stakes),
    faces,
  };
  const [d20, d6] = faces;
  if (!response || !d20 || !d6) return { ...plan, rolled: null };

  const result = resultOf(d20, d6, command.modifier, stakes.needed);
  const proposed = proposalFor(stakes, result);
  const edits = standingEdits(command.edits, result);
  const outcome = edited(proposed, edits);
  const summary = summaryOf(scuffle, command, response, result.success, outcome);
  const prompts = result.twist
    ? promptsFor(scuffle, command, result.twist, proposed.harmDealt, scuffle.round + scuffle.turns.length + d20)
    : [];
  return { ...plan, rolled: { result, edits, proposed, outcome, summary, prompts } };
}
