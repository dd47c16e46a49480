import { invalidInput, type Refusal } from '#shared/game/refusal';
import type { Resolve, ScuffleCommand } from '#shared/scuffle/commands';
import type { ScuffleEvent } from '#shared/scuffle/events';
import { heroOrder, type HeroOrder, type HeroView } from '#shared/scuffle/hero-view';
import type { Scuffle } from '#shared/scuffle/model';
import { edgesOf } from '#shared/scuffle/sheets';
import { RESPONSE_NAMES } from '#shared/scuffle/terms';
import { count } from '#shared/words';
import type { AtSeat, Seating, TrueOrder } from '../seating';
import { presentHeroes } from './rules/cast';
import { offeredTurns } from './seats';
import { heroView } from './views/hero';
import type { KnownScuffle } from './views/history';
import { planOf } from './views/plan';

type AtHero = AtSeat<Scuffle, ScuffleCommand, ScuffleEvent, KnownScuffle>;
type Meant = TrueOrder<ScuffleCommand> | { refusals: Refusal[] };

const no = (title: string, text: string): Meant => ({ refusals: [invalidInput('bad-choice', title, text)] });

function roll({ game, seat }: AtHero, { dice, turn }: HeroView, faces: number[] | undefined): Meant {
  const { open, answers = {} } = game.underWay ?? {};
  if (turn?.response === null) return no('What do you do?', 'Choose your response, then roll.');
  if (open?.kind !== 'roll' || dice.every(({ face }) => face !== null))
    return no('Nothing to roll', 'You have no dice to roll now.');
  const keys = open.dice.filter(({ key, who = seat }) => who === seat && !(key in answers)).map(({ key }) => key);
  if (!faces) return { intent: { do: 'chance', keys }, words: 'Roll' };
  if (faces.length !== keys.length)
    return no('Not those dice', `This roll takes ${count(keys.length, 'die', 'dice')}.`);
  return {
    intent: { do: 'answer', answers: Object.fromEntries(keys.map((key, at) => [key, faces[at]])) },
    words: 'Roll',
  };
}

/** An order is judged by the hero's view first, so that no refusal depends on a secret. */
function interpret(at: AtHero, order: HeroOrder): Meant {
  const view = heroView(at.known, at.seat);
  if (order.do === 'roll') return roll(at, view, order.faces);
  const { state, underWay } = at.game;
  const { turn, dice, sheet, turnsTaken } = view;
  const plan = planOf({ state, underWay });
  if (!turn || !plan) return no('Not your turn', 'Wait until the referee gets to you.');
  const thisTurn = `turn ${turnsTaken}`;
  const revised = (command: Resolve) => ({
    do: 'submit' as const,
    command,
    waive: underWay?.waived.map(({ id }) => id),
  });

  switch (order.do) {
    case 'respond': {
      const { response } = order;
      if (dice.some(({ face }) => face !== null))
        return no('The dice are down', 'Only the referee can change that now.');
      if (!turn.responses.includes(response)) return no('Not now', 'Your situation does not allow that response.');
      return { intent: revised({ ...plan.command, response }), words: RESPONSE_NAMES[response], standsWhile: thisTurn };
    }
    case 'use': {
      const step = edgesOf(sheet).find(({ name }) => name === order.name);
      if (!step) return no('Not on your sheet', 'You can ask to use only your own Knacks and gear.');
      if (turn.edges.some(({ name, granted }) => granted && name === step.name))
        return no('Counted already', 'The referee has allowed that for this roll.');
      const intent = revised({ ...plan.command, steps: [...plan.command.steps, step] });
      return { intent, words: `Use ${step.name}`, isFavour: true, standsWhile: thisTurn };
    }
    case 'choose': {
      const [words, command] = [turn.offer?.[order.offered], offeredTurns(plan)[order.offered]];
      if (words === undefined || !command) return no('Nothing on offer', 'The referee has not offered you a choice.');
      return { intent: revised(command), words, standsWhile: `${thisTurn} ${words}` };
    }
  }
}

export const scuffleSeating: Seating<Scuffle, ScuffleCommand, ScuffleEvent, KnownScuffle, HeroView, HeroOrder> = {
  seats: ({ state }) => presentHeroes(state).map(({ id, name }) => ({ id, name })),
  viewerOf: (hero) => ({ is: 'hero', hero }),
  keepsSeats: true,
  view: ({ known, seat }) => heroView(known, seat),
  // Heat or a corrected sheet need not spoil a roll, but a changed difficulty does.
  basisOf: ({ round, turnsTaken, outlook, dice, turn }) => ({ round, turnsTaken, outlook, dice, turn }),
  orders: heroOrder,
  interpret,
};
