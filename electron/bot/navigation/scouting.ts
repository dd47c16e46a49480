// Where a side that sees no enemy looks for one, in a double-blind battle. It goes by what the side knows and by the
// turn alone, so that the computer needs no memory of its own.
import type { Battle } from '#shared/battle/model';
import type { SimUnit } from '../model/sim-unit';
import type { NavGrid } from './nav-grid';
import { NO_WAY } from './route-graph';
import { apart, type Spot } from './spot';

/** For so many turns, counting both sides', a last-seen marker is worth following up. */
const WARM_TURNS = 12;
/** It keeps to one part of the table for so many turns for each 60 cm across, and then tries the next. */
const TURNS_TO_A_SEARCH = 16;
const USUAL_SPAN_CM = 60;
/** The table is searched at so many places each way. */
const PLACES_ACROSS = 7;
/** From this near, whatever left a marker would most likely be in sight. */
const NEAR_CM = 6;
const ROOMY_CM = 1;
/** The golden section: the places that it picks in turn are far apart, and in time leave none out. */
const STRIDE = 0.618034;

const placesOn = ({ table }: Battle, navGrid: NavGrid): Spot[] =>
  Array.from({ length: PLACES_ACROSS ** 2 }, (_, place) =>
    navGrid.at(
      (((place % PLACES_ACROSS) + 0.5) * table.width) / PLACES_ACROSS,
      ((Math.floor(place / PLACES_ACROSS) + 0.5) * table.height) / PLACES_ACROSS,
    ),
  ).filter(({ clearance }) => clearance >= ROOMY_CM);

interface Scouts {
  battle: Battle;
  navGrid: NavGrid;
  units: readonly SimUnit[];
  sees: (from: Spot, to: Spot) => boolean;
}

/** The freshest marker, or else unseen ground: first near `home`, where the enemy deployed, and then all over. */
export function placeToSearch({ battle, navGrid, units, sees }: Scouts, home: Spot): Spot {
  const { belief, turn, table } = battle;
  const [trail] = (belief?.remembered ?? [])
    .filter(({ lostOn }) => turn - lostOn <= WARM_TURNS)
    .sort((a, b) => b.lostOn - a.lostOn)
    .map(({ at }) => navGrid.at(at[0], at[1]))
    .filter((marker) => !units.some(({ spot }) => apart(spot, marker) < NEAR_CM && sees(spot, marker)));
  if (trail) return trail;

  const places = placesOn(battle, navGrid);
  const round = Math.floor(turn / ((TURNS_TO_A_SEARCH * Math.max(table.width, table.height)) / USUAL_SPAN_CM));
  const centre = (round > 0 && places[Math.floor(((round * STRIDE) % 1) * places.length)]) || home;
  const canReach = (place: Spot): boolean =>
    units.some(({ spot, moveRange: { graph } }) => graph.distance(graph.toEnemyAt(place), spot) < NO_WAY);
  return (
    places
      .filter((place) => !units.some(({ spot }) => sees(spot, place)))
      .sort((a, b) => apart(a, centre) - apart(b, centre))
      .find(canReach) ?? centre
  );
}
