import { numberedInSight, veiledOpponents } from '#shared/scuffle/map/cover';
import { newPlaces } from '#shared/scuffle/map/markers';
import type { Hero, Ladder, PreparedScene, Scuffle } from '#shared/scuffle/model';

/** A scuffle or a scene before anything has happened, with its own copies of the heroes, the Heat and the ladder. */
export function startingScuffle(
  { mode, opponents, threats, goals, characters, note, backdrop, board, map, markers = [] }: PreparedScene,
  { heroes, heat, ladder }: { heroes: readonly Hero[]; heat: number; ladder: Ladder },
): Scuffle {
  return {
    mode,
    carries: true,
    ladder,
    heat,
    heroes: heroes.map((hero) => ({ ...hero, present: true })),
    opponents: numberedInSight(opponents, veiledOpponents({ opponents, map, markers })),
    threats,
    goals,
    characters,
    speaking: null,
    tags: [],
    ...(map && { map }),
    markers: [...markers, ...newPlaces({ heroes, opponents, characters, map, markers })],
    note,
    backdrop,
    board,
    round: 0,
    outlook: null,
    inRound: false,
    rolls: [],
    waiting: [],
    turns: [],
    last: null,
    ending: null,
  };
}
