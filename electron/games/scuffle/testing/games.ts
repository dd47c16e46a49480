import { expect } from 'vitest';
import { AS_PUBLIC } from '#shared/game/viewer';
import { USUAL_LADDER } from '#shared/scuffle/terms';
import { Game, newRecord } from '../../../engine/game';
import { EXAMPLE_HEROES, EXAMPLE_SCENE } from '../content/example';
import { scuffleKind } from '../kind';
import { scuffleRules } from '../rules/rules';
import { startingScuffle } from '../rules/start';
import { planOf } from '../views/plan';

export const example = (changes = {}) => ({
  ...startingScuffle(EXAMPLE_SCENE, { heroes: EXAMPLE_HEROES, heat: 0, ladder: USUAL_LADDER }),
  ...changes,
});

export const onTv = (game, title = 'Tonight', step) =>
  scuffleKind.tvView(scuffleKind.view(game, AS_PUBLIC, step), { title });

export const logOf = (game, viewer) =>
  [...scuffleKind.view(game, viewer).back()].reverse().flatMap((moment) => scuffleKind.narrate(moment)?.text ?? []);

/** A game of the article's example, with shorthands that fail the test if they are refused. */
export function table(changes = {}) {
  const game = new Game(scuffleRules, newRecord(example(changes), 1));
  const act = (intent) => expect(game.act(intent)).toEqual([]);
  const submit = (command) => act({ do: 'submit', command });
  const roll = (...faces) =>
    act({ do: 'answer', answers: Object.fromEntries(game.underWay.open.dice.map(({ key }, at) => [key, faces[at]])) });
  return {
    game,
    act,
    submit,
    roll,
    plan: () => planOf(game),
    round(outlook, ...faces) {
      submit({ do: 'round', outlook });
      roll(...faces);
    },
    revise: (revision) => submit({ ...game.underWay.command, ...revision }),
    confirm: () => act({ do: 'answer', answers: { [game.underWay.open.key]: true } }),
    gumption: (id) => [...game.state.heroes, ...game.state.opponents].find((each) => each.id === id).gumption,
  };
}
