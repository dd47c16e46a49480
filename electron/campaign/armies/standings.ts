import type { SideStanding } from '#shared/armies/views';
import { enemyOf, type Side } from '#shared/battle/terms';
import { isOnRecord } from '#shared/campaign/journal';
import type { Ledger } from '../ledger';

/** From every finished battle, with standing units or without. */
export function standingOf(ledger: Ledger, side: Side): SideStanding {
  const tallies = [...ledger.games.values()]
    .filter((game) => isOnRecord(game) && ledger.counts(game))
    .flatMap(({ standing: { tally } }) => (tally?.outcome ? [tally] : []));
  const ending = (sought: string) => tallies.filter(({ outcome }) => outcome === sought).length;
  const lossesOf = (loser: Side) => tallies.reduce((sum, { losses }) => sum + losses[loser], 0);
  return {
    played: tallies.length,
    won: ending(side),
    drawn: ending('draw'),
    lost: ending(enemyOf(side)),
    unitsDestroyed: lossesOf(enemyOf(side)),
    unitsLost: lossesOf(side),
  };
}
