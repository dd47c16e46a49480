// Changes to a plan that keep its paths whole.
import type { Factions } from '#shared/battle/factions';
import { SIDES } from '#shared/battle/terms';
import { clamp } from '#shared/clamp';
import { distance } from '#shared/geometry/points';
import type { Place, PlaceOutcome, Plan, PlanMap, PreparedGame } from '#shared/plan/model';
import { PLAIN_ENDINGS } from '#shared/scuffle/endings';
import { freeName } from '../rules/names';

/** As a share of the map, so that a marker is never half off it. */
const EDGE = 0.05;
/** As a share of the map, enough for two places and their names. */
const ROOM = 0.25;

export const freshSeed = (): number => Math.floor(Math.random() * 100_000);

export const onMap = ([x, y]: readonly [number, number]): Place['at'] => {
  const within = (share: number): number => Number(clamp(share, EDGE, 1 - EDGE).toFixed(3));
  return [within(x), within(y)];
};

export const newOutcome = (label: string, after?: string, opens: string[] = []): PlaceOutcome => ({
  id: crypto.randomUUID(),
  label,
  ...(after && { after }),
  flags: [],
  opens,
});

/** The middle of the emptiest part of the map. Of those with room enough, it is the next on from `from`. */
export function freeSpot({ places }: Plan, from: Place['at'] = [0, 0.5]): Place['at'] {
  // A story runs from left to right.
  const near: Place['at'] = [from[0] + ROOM / 2, from[1]];
  const spots = [0.8, 0.5, 0.2].flatMap((x) => [0.5, 0.25, 0.75].map((y): Place['at'] => [x, y]));
  const room = (spot: Place['at']) => Math.min(ROOM, ...places.map(({ at }) => distance(at, spot)));
  return spots
    .toSorted((one, other) => distance(one, near) - distance(other, near))
    .reduce((best, spot) => (room(spot) > room(best) + 0.01 ? spot : best));
}

/** Only the first is open, so a new place is nothing that the players see. */
export const newPlace = (plan: Plan, at: Place['at']): Place => ({
  id: crypto.randomUUID(),
  name: freeName(
    'A new place',
    plan.places.map(({ name }) => name),
  ),
  at: onMap(at),
  begins: plan.places.length === 0 ? 'open' : 'secret',
  notes: '',
  game: null,
  outcomes: [],
  owes: [],
});

export const newPlan = (map: PlanMap): Plan => ({ map, places: [], secretFlags: [] });

export const withPlace = (plan: Plan, id: string, changes: Partial<Place>): Plan => ({
  ...plan,
  places: plan.places.map((place) => (place.id === id ? { ...place, ...changes } : place)),
});

export const withoutPlace = (plan: Plan, gone: string): Plan => ({
  ...plan,
  places: plan.places
    .filter(({ id }) => id !== gone)
    .map((place) => ({
      ...place,
      outcomes: place.outcomes.map((outcome) => ({ ...outcome, opens: outcome.opens.filter((id) => id !== gone) })),
    })),
});

/** However the first place ends, it opens the second. Its outcomes can then be told apart. */
export function withPath(plan: Plan, { id, outcomes }: Place, to: string): Plan {
  const opening = (outcome: PlaceOutcome) => ({ ...outcome, opens: [...new Set([...outcome.opens, to])] });
  return withPlace(plan, id, { outcomes: (outcomes.length > 0 ? outcomes : [newOutcome('')]).map(opening) });
}

/** A place whose outcomes are still unwritten gets the usual ones of its game, with the paths that it had. */
export function holding({ outcomes }: Place, game: PreparedGame, factions: Factions): Partial<Place> {
  if (outcomes.some(({ label, flags }) => label !== '' || flags.length > 0)) return { game };
  const opens = [...new Set(outcomes.flatMap((outcome) => outcome.opens))];
  const usual: [string, string][] =
    game.kind === 'battle'
      ? [...SIDES.map((side): [string, string] => [`${factions[side].name} won`, side]), ['A draw', 'draw']]
      : [
          ['It went well', PLAIN_ENDINGS[game.prepared.mode].well],
          ['It went badly', PLAIN_ENDINGS[game.prepared.mode].badly],
        ];
  return { game, outcomes: usual.map(([label, after]) => newOutcome(label, after, opens)) };
}
