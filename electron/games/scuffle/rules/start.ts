import { newPlaces } from '#shared/scuffle/map/markers';
import type { Hero, Ladder, PreparedScene, Scuffle } from '#shared/scuffle/model';

/** A scuffle before its first round, with its own copies of the heroes, the Heat and the ladder. */
export function startingScuffle(
  { opponents, threats, note, backdrop, board, map, markers = [] }: PreparedScene,
  { heroes, heat, ladder }: { heroes: readonly Hero[]; heat: number; ladder: Ladder },
): Scuffle {
  return {
    mode: 'scuffle',
    carries: true,
    ladder,
    heat,
    heroes: heroes.map((hero) => ({ ...hero, present: true })),
    opponents,
    threats,
    tags: [],
    ...(map && { map }),
    markers: [...markers, ...newPlaces({ heroes, opponents, map, markers })],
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
