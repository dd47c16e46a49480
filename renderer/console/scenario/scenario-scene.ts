import { markedAreas } from '#shared/battle/areas';
import { factionOf } from '#shared/battle/factions';
import { referenceAt } from '#shared/battle/grid';
import type { Scenario } from '#shared/battle/model';
import { troopNamed } from '#shared/battle/roster-copy';
import { readyNumber, startsUndisclosed } from '#shared/battle/scenario-edits';
import { scenarioKnownTo } from '#shared/battle/secrets';
import { SIDES, type Side } from '#shared/battle/terms';
import type { Figure, MarkedArea, Scene } from '#shared/battle/views';
import { regionsOf } from '#shared/battle/zones';
import { AS_PUBLIC } from '#shared/game/viewer';
import { outlineOf } from '#shared/geometry/bases';
import { privacy } from '../secrets/privacy.svelte';

const RING_CM = 0.7;
const FRESH = { temporary: 0, permanent: 0, yellow: false, red: false, crippled: false, peril: null } as const;

export const readyId = (side: Side, index: number): string => `${side}-${index}`;

/** A ready unit whose troop has left the roster has no base to draw. It is listed among the problems. */
export const readyFigures = ({
  readyForces,
  options,
  ...rosters
}: Pick<Scenario, 'readyForces' | 'options' | 'roster' | 'sideRosters'>): Figure[] =>
  SIDES.flatMap((side) =>
    readyForces[side].flatMap((unit, index): Figure[] => {
      const { profile: name, at } = unit;
      const hidden = startsUndisclosed(unit) || undefined;
      const profile = troopNamed(rosters, side, name);
      if (!profile || ((hidden ?? options.doubleBlind) && privacy.on)) return [];
      const number = readyNumber(readyForces[side], index);
      const { silhouette, family, picture, base } = profile;
      return [
        {
          ...FRESH,
          id: readyId(side, index),
          side,
          number,
          name,
          silhouette,
          family,
          picture,
          base,
          at,
          hidden,
          status: 'on-table',
        },
      ];
    }),
  );

/** Every ready unit, with words that tell it from the others. */
export const readyList = (scenario: Scenario) =>
  SIDES.flatMap((side) =>
    scenario.readyForces[side].map((unit, index) => ({
      id: readyId(side, index),
      side,
      unit,
      label: `${factionOf(scenario, side).whose} ${unit.profile} at ${referenceAt(scenario.table, unit.at)}`,
    })),
  );

/** A reserve stands on its planned place, which is ringed, and named once for its group. */
function plannedPlaces(scenario: Scenario): MarkedArea[] {
  const reserves = readyList(scenario).filter(({ unit }) => unit.group !== undefined);
  return reserves.flatMap(({ id, side, unit }) => {
    const base = troopNamed(scenario, side, unit.profile)?.base;
    const name = reserves.find((other) => other.unit.group === unit.group)?.id === id ? (unit.group ?? '') : '';
    return base ? [{ name, side, outline: outlineOf(base, unit.at, -RING_CM), secret: startsUndisclosed(unit) }] : [];
  });
}

export function scenarioScene(scenario: Scenario): Scene {
  const known = privacy.on ? scenarioKnownTo(AS_PUBLIC, scenario) : scenario;
  const areas = [...markedAreas(known), ...plannedPlaces(known)];
  return {
    table: scenario.table,
    figures: readyFigures(scenario),
    ...regionsOf(scenario),
    ...(areas.length > 0 && { areas }),
  };
}
