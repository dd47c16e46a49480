import { distinctFlags, hasFlag, type FlagUse } from '#shared/flags';
import type { Place, Plan } from '#shared/plan/model';
import type { PlanProgress } from '#shared/plan/views';
import type { GameRegistry } from '../../games/kind';
import type { Ledger } from '../ledger';

export const flagUseAt = (games: GameRegistry, { game }: Place): FlagUse =>
  (game && games.get(game.kind)?.prepared?.flags(game.prepared)) ?? { reads: [], changes: [] };

/** Every flag that the plan or the ledger mentions. One that has been cleared stays listed. */
export function flagsOf(games: GameRegistry, plan: Plan | undefined, { state }: Ledger): PlanProgress['flags'] {
  const uses = (plan?.places ?? []).map((place) => ({ place, ...flagUseAt(games, place) }));
  const planned = uses.flatMap(({ place, reads, changes }) => [
    ...[...place.outcomes.flatMap(({ flags }) => flags), ...place.owes].map(({ flag }) => flag),
    ...reads,
    ...changes,
  ]);
  return distinctFlags([...planned, ...state.flagsUsed]).map((flag) => ({
    flag,
    on: hasFlag(state.flags, flag),
    readAt: uses.filter(({ reads }) => hasFlag(reads, flag)).map(({ place }) => place.name),
  }));
}
