import type { ScuffleCommand } from '#shared/scuffle/commands';
import type { ScuffleEvent } from '#shared/scuffle/events';
import type { Scuffle, Turn } from '#shared/scuffle/model';
import type { AttemptShown, Recap } from '#shared/scuffle/views';
import type { KnownGame, KnownMoment } from '../../../engine/known-game';

export type ScuffleMoment = KnownMoment<Scuffle, ScuffleCommand, ScuffleEvent>;

/** What everyone at the table knows of the turn under way, even if it faces a secret. */
export type Attempt = Pick<Turn, 'hero' | 'facing' | 'spentOn' | 'difficulty' | 'modifier'> &
  Pick<AttemptShown, 'd20' | 'd6' | 'result' | 'offer'> & {
    response: Turn['response'] | null;
    goal: string | null;
    /** Those of the hero's own Knacks and gear that count. */
    edges: string[];
  };

export interface KnownScuffle extends KnownGame<Scuffle, ScuffleCommand, ScuffleEvent> {
  /** At an earlier step, the turn that was about to begin. */
  attempt: () => Attempt | null;
}

export function recapOf({ back, state: scuffle }: KnownScuffle): Recap {
  const moments = [...back()].reverse();
  const turns = moments.flatMap(({ entry }) =>
    entry.events.flatMap((event) => (event.is === 'turn-taken' ? [event.turn] : [])),
  );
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
