import { factionFrom } from '#shared/battle/factions';
import { forEachSide } from '#shared/battle/terms';
import { isReferee, type Viewer } from '#shared/game/viewer';
import type { Place, Plan } from '#shared/plan/model';
import type { Chart, Path, Site } from '#shared/plan/views';
import type { Ledger } from '../ledger';
import { gameAt, isToBePlayed, settlementOf, statusOf } from './progress';

function siteOf(ledger: Ledger, place: Place, viewer: Viewer): Site {
  const { name, at, landmark, game } = place;
  const status = statusOf(ledger, place);
  const settled = settlementOf(ledger, place);
  const result = status === 'ended' ? gameAt(ledger, place)?.standing.result : null;
  const isForeseen = status !== 'rumoured' || isReferee(viewer);
  return {
    ...{ name, at, status },
    ...(landmark && { landmark }),
    holds: isForeseen && game ? game.kind : null,
    told: (settled ?? result)?.label ?? null,
    side: (settled ?? result)?.side ?? null,
  };
}

/** The players are shown the ways that were taken, and those that may still be. */
function pathBetween(ledger: Ledger, from: Place, to: Place, viewer: Viewer): Path['is'] | null {
  const settled = settlementOf(ledger, from);
  if (settled?.opens.includes(to.id)) return isToBePlayed(statusOf(ledger, to)) ? 'next' : 'taken';
  const isPlanned = from.outcomes.some(({ opens }) => opens.includes(to.id));
  return isPlanned && (!settled || isReferee(viewer)) ? 'possible' : null;
}

/** The map as a viewer knows it. A secret place leaves no path, gap or id. */
export function chartOf(plan: Plan, ledger: Ledger, viewer: Viewer): Chart {
  const places = plan.places.filter((place) => isReferee(viewer) || statusOf(ledger, place) !== 'secret');
  return {
    map: plan.map,
    sites: places.map((place) => siteOf(ledger, place, viewer)),
    paths: places.flatMap((start, from) =>
      places.flatMap((end, to) => {
        const is = from !== to && pathBetween(ledger, start, end, viewer);
        return is ? [{ from, to, is }] : [];
      }),
    ),
    factions: forEachSide((side) => factionFrom(side, ledger.state.armies[side])),
    face: ledger.state.crew[0]?.portrait ?? null,
  };
}
