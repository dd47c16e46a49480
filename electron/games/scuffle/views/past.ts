import type { Change } from '#shared/scuffle/commands';
import type { Opponent, Scuffle } from '#shared/scuffle/model';
import { Game } from '../../../engine/game';
import { scuffleRules } from '../rules/rules';
import type { ScuffleGame } from './history';

const SECRECY: readonly Opponent['shown'][] = ['figures', 'name', 'hidden'];

/** What keeps back, in an earlier state, whatever was being kept back when it was last in the scuffle. */
function concealments(earlier: Scuffle, { timeline }: ScuffleGame): Change[] {
  const states = [...timeline.back()].map(({ after }) => after);
  const opponents = states.flatMap((state) => state.opponents);
  const threats = states.flatMap((state) => state.threats);
  return [
    ...earlier.opponents.flatMap(({ id, shown }): Change[] => {
      const last = opponents.find((opponent) => opponent.id === id)?.shown ?? shown;
      return SECRECY.indexOf(last) > SECRECY.indexOf(shown)
        ? [{ do: 'edit-opponent', who: id, changes: { shown: last } }]
        : [];
    }),
    ...earlier.threats
      .filter(({ id }) => threats.find((threat) => threat.id === id)?.hidden)
      .map(({ id }): Change => ({ do: 'edit-threat', who: id, changes: { hidden: true } })),
  ];
}

/** The scuffle at an earlier step. The TV may have been off then, so what has been hidden since is hidden here too. */
export function pastOf(game: ScuffleGame, step: number): ScuffleGame {
  const { record } = game;
  const earlier = new Game(scuffleRules, { ...record, cursor: Math.min(step, record.cursor), pending: null });
  for (const command of concealments(earlier.state, game)) earlier.act({ do: 'submit', command });
  return earlier;
}
