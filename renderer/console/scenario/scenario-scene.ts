import type { Scenario } from '#shared/battle/model';
import { troopNamed } from '#shared/battle/roster-copy';
import { SIDES, type Side } from '#shared/battle/terms';
import type { Figure, Scene } from '#shared/battle/views';
import { regionsOf } from '#shared/battle/zones';
import { privacy } from '../secrets/privacy.svelte';

const FRESH = { temporary: 0, permanent: 0, yellow: false, red: false, crippled: false, peril: null } as const;

export const readyId = (side: Side, index: number): string => `${side}-${index}`;

/** A ready unit whose troop has left the roster has no base to draw. It is listed among the problems. */
export const readyFigures = ({
  readyForces,
  ...rosters
}: Pick<Scenario, 'readyForces' | 'roster' | 'sideRosters'>): Figure[] =>
  SIDES.flatMap((side) =>
    readyForces[side].flatMap(({ profile: name, at, hidden }, index): Figure[] => {
      const profile = troopNamed(rosters, side, name);
      if (!profile || (hidden && privacy.on)) return [];
      const number = hidden ? 0 : readyForces[side].slice(0, index + 1).filter((unit) => !unit.hidden).length;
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

export const scenarioScene = (scenario: Scenario): Scene => ({
  table: scenario.table,
  figures: readyFigures(scenario),
  ...regionsOf(scenario),
});
