import { isReferee, type Viewer } from '../game/viewer';
import type { Scenario } from './model';
import { forEachSide, type Side } from './terms';

/** A hidden unit is known to the referee and to its own side. */
export const isSecretFrom = (viewer: Viewer, { side, hidden }: { side: Side; hidden?: boolean }): boolean =>
  hidden === true && !isReferee(viewer) && !(viewer.is === 'side' && viewer.side === side);

/** A scenario as a viewer knows it. Every field is named, so that a new one does not compile until it is decided. */
export function scenarioKnownTo(viewer: Viewer, scenario: Scenario): Scenario {
  if (isReferee(viewer)) return scenario;
  const { rules, table, options, roster, sideRosters, readyForces } = scenario;
  return {
    rules,
    table,
    options,
    roster,
    sideRosters,
    readyForces: forEachSide((side) =>
      readyForces[side].filter(({ hidden }) => !isSecretFrom(viewer, { side, hidden })),
    ),
    notes: undefined,
    pins: undefined,
    rosterSource: undefined,
  } satisfies Record<keyof Scenario, unknown>;
}
