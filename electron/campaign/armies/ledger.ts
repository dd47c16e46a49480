import { isDeepStrictEqual } from 'node:util';
import type { Armies, CarryOver, LedgerEntry, Tally } from '#shared/armies/model';
import type { CarryStatus } from '#shared/armies/views';
import { isOnRecord } from '#shared/campaign/journal';
import type { GameSummary } from '#shared/campaign/model';

/** The armies, with the games that their ledger is checked against, by id. */
export interface Ledger {
  armies: Armies;
  games: ReadonlyMap<string, GameSummary>;
}

export const entryFor = ({ ledger }: Armies, game: string): CarryOver | undefined =>
  ledger.find((entry): entry is CarryOver => entry.is === 'battle' && entry.game === game);

export const isCounted = (armies: Armies, game: GameSummary): boolean =>
  isOnRecord(game) && (game.forkOf === null || armies.countedForks.includes(game.id));

/** The figures of an ending. Names are left out, so that rewording one never makes a carry-over lapse. */
const figuresOf = ({ outcome, service }: Tally): unknown[] => [
  outcome,
  ...service.map(({ unit, brought, permanent, destroyed, victims }) => [
    unit,
    brought,
    permanent,
    destroyed,
    victims.length,
  ]),
];

export const isSameEnding = (one: Tally, other: Tally): boolean => isDeepStrictEqual(figuresOf(one), figuresOf(other));

/**
 * A battle's file is the truth about how it ended, and its entry is judged against it each time. So an undo in the
 * battle needs no second write, and no crash can leave a stale entry counted. Null if there is nothing to carry.
 */
export function statusOf({ armies, games }: Ledger, id: string): CarryStatus | null {
  const game = games.get(id);
  const entry = entryFor(armies, id);
  const made = entry?.takenBack === false;
  const tally = game?.standing.tally;
  // Losing a battle's file must not cost the armies their history too.
  if (!game || !tally) return made ? 'carried' : null;
  if (tally.outcome === null) return made ? 'reopened' : null;
  if (!isOnRecord(game)) return null;
  if (!isCounted(armies, game)) return 'uncounted';
  if (made) return isSameEnding(entry.basis, tally) ? 'carried' : 'changed';
  return tally.service.some(({ unit }) => armies.units.some(({ id }) => id === unit)) ? 'waiting' : null;
}

/** The entries that count, oldest first: all of them, or those that come before a game's. */
export function countedEntries(ledger: Ledger, before?: string): LedgerEntry[] {
  const entries = ledger.armies.ledger;
  const end = entries.findIndex((entry) => entry.is === 'battle' && entry.game === before);
  return entries
    .slice(0, end < 0 ? undefined : end)
    .filter((entry) => entry.is !== 'battle' || statusOf(ledger, entry.game) === 'carried');
}
