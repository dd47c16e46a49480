import { isCovered, isHidden, numbersOnArrival, veiledOpponents } from '#shared/scuffle/map/cover';
import { newPlaces } from '#shared/scuffle/map/markers';
import type { Hero, Ladder, Opponent, PreparedScene, Scuffle } from '#shared/scuffle/model';

/** "Goon 3" alone in the first room would tell of two more. */
function numberedInSight(scene: Pick<PreparedScene, 'opponents' | 'map' | 'markers'>): Opponent[] {
  if (!scene.opponents.some(({ id }) => isCovered(scene, id))) return scene.opponents;
  const veiled = veiledOpponents(scene);
  const numbers = numbersOnArrival(
    veiled.filter((each) => !isHidden(each)),
    veiled,
  );
  return scene.opponents.map((each) => ({ ...each, ...numbers.find(({ who }) => who === each.id)?.changes }));
}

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
    opponents: numberedInSight({ opponents, map, markers }),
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
