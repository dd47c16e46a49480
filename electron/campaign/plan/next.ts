// What is next, as the home screen offers it and as the TV tells it.
import { SIDES, type Side } from '#shared/battle/terms';
import { crewShown } from '#shared/campaign/journal';
import { hasFlag } from '#shared/flags';
import { AS_PUBLIC, isReferee, type Viewer } from '#shared/game/viewer';
import type { Place, Plan } from '#shared/plan/model';
import type { CampaignMapView, NextPlace, Owed, PlanAtHome } from '#shared/plan/views';
import { count } from '#shared/words';
import type { GameRegistry } from '../../games/kind';
import { serving } from '../armies/fit';
import { standingOf } from '../armies/standings';
import type { Ledger } from '../ledger';
import { chartOf } from './chart';
import { flagUseAt } from './flags';
import { gameAt, isToBePlayed, statusOf } from './progress';
import { sequelOf } from './sequel';

/** The flags that the TV names before a place. Those that its game reads are not used, as they would tell of secret rules. */
function owedBy(plan: Plan, { state }: Ledger, place: Place): Owed[] {
  const isTold = ({ flag }: { flag: string }) => hasFlag(state.flags, flag) && !hasFlag(plan.secretFlags, flag);
  const written = place.owes.filter(isTold);
  if (written.length > 0) return written;
  const latest = state.settled.at(-1)?.flags ?? [];
  return latest.filter((change) => change.on && isTold(change)).map(({ flag }) => ({ flag, text: '' }));
}

/** A game that has been started comes before the other places that are open. */
function nextPlaces({ places }: Plan, ledger: Ledger): { place: Place; status: NextPlace['status'] }[] {
  return places
    .flatMap((place) => {
      const status = statusOf(ledger, place);
      return isToBePlayed(status) ? [{ place, status }] : [];
    })
    .sort((a, b) => Number(a.status === 'open') - Number(b.status === 'open'));
}

function finaleOf(plan: Plan, ledger: Ledger): string | null {
  const last = ledger.state.settled.findLast(({ place }) => plan.places.some(({ id }) => id === place));
  return last && nextPlaces(plan, ledger).length === 0 ? last.label : null;
}

export function planAtHome(games: GameRegistry, plan: Plan, ledger: Ledger, viewer: Viewer): PlanAtHome {
  const offers = nextPlaces(plan, ledger).map(({ place, status }): NextPlace => {
    const known = {
      ...{ place: place.id, name: place.name, status },
      holds: place.game?.kind ?? null,
      game: gameAt(ledger, place)?.id ?? null,
      owes: owedBy(plan, ledger, place),
    };
    if (!isReferee(viewer)) return { ...known, notes: '', reads: [], sequel: null };
    return {
      ...known,
      notes: place.notes,
      reads: flagUseAt(games, place).reads.map((flag) => ({ flag, on: hasFlag(ledger.state.flags, flag) })),
      sequel: status === 'ended' || (status === 'open' && !place.game) ? sequelOf(plan, ledger, place) : null,
    };
  });
  return { chart: chartOf(plan, ledger, AS_PUBLIC), offers, finale: finaleOf(plan, ledger) };
}

function strengthOf(ledger: Ledger, side: Side): string {
  const units = serving(ledger, side);
  const fit = units.filter(({ lost }) => !lost);
  const [veterans, lost] = [fit.filter(({ veteran }) => veteran).length, units.length - fit.length];
  const parts = [count(fit.length, 'unit'), veterans > 0 && count(veterans, 'veteran'), lost > 0 && `${lost} lost`];
  return units.length > 0 ? parts.filter(Boolean).join(', ') : '';
}

/** Null until the players know of a place. */
export function campaignMapOf(title: string, plan: Plan, ledger: Ledger): CampaignMapView | null {
  const chart = chartOf(plan, ledger, AS_PUBLIC);
  if (chart.sites.length === 0) return null;
  const standings = SIDES.map((side) => ({ side, ...standingOf(ledger, side), detail: strengthOf(ledger, side) }));
  const isAtWar = standings.some(({ side, played, detail }) => played > 0 || detail || chart.factions[side].named);
  return {
    kind: 'campaign',
    title,
    chart,
    armies: isAtWar ? standings.map(({ side, won, detail }) => ({ side, wins: won, detail })) : [],
    crew: crewShown(ledger.state.crew),
    next: nextPlaces(plan, ledger)
      .filter(({ status }) => status !== 'ended')
      .map(({ place }) => ({ name: place.name, owes: owedBy(plan, ledger, place) })),
    finale: finaleOf(plan, ledger),
  };
}
