import type { ScuffleCommand } from '#shared/scuffle/commands';
import type { ScuffleEvent } from '#shared/scuffle/events';
import type { Scuffle, Turn } from '#shared/scuffle/model';
import type { Recap } from '#shared/scuffle/views';
import type { Game } from '../../../engine/game';
import type { Moment } from '../../../engine/timeline';

export type ScuffleGame = Game<Scuffle, ScuffleCommand, ScuffleEvent>;
export type ScuffleMoment = Moment<Scuffle, ScuffleCommand, ScuffleEvent>;

/** `dealt` is the Harm of a turn that may be counted, which for the players is none against a hidden opponent. */
export function recapOf(game: ScuffleGame, step: number, dealt = (turn: Turn, _: Scuffle) => turn.harmDealt): Recap {
  const moments = [...game.timeline.back(step)].reverse();
  const turns = moments.flatMap(({ entry, after }) =>
    entry.events.flatMap((event) =>
      event.is === 'turn-taken' ? [{ ...event.turn, harmDealt: dealt(event.turn, after) }] : [],
    ),
  );
  const scuffle = game.timeline.stateAt(step);
  const played = moments.filter(({ entry }) => entry.command.do !== 'catch-up');
  return {
    rounds: scuffle.round,
    heatGained: played.reduce((sum, { before, after }) => sum + after.heat - before.heat, 0),
    heroes: scuffle.heroes.map(({ id }) => {
      const own = turns.filter(({ hero }) => hero === id);
      const total = (harm: 'harmTaken' | 'harmDealt'): number => own.reduce((sum, turn) => sum + turn[harm], 0);
      const successes = own.filter(({ success }) => success).length;
      return { id, successes, rolls: own.length, harmTaken: total('harmTaken'), harmDealt: total('harmDealt') };
    }),
    moments: turns.flatMap(({ twist, story }) => (twist && story ? [{ twist, story }] : [])),
  };
}
