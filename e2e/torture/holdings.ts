import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { listCampaigns } from '../../electron/storage/campaigns';
import { listGames, readGame, type SavedGame } from '../../electron/storage/games';
import type { Store } from '../../electron/storage/store';

/** A campaign's note, and a digest of each of its games. */
export type Holding = Record<string, string>;

const inOrder = (_: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export const digest = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value, inOrder)).digest('hex').slice(0, 16);

export const digestOfGame = ({ loaded }: SavedGame) => digest(loaded.game.record);

/** Every campaign, read in full. Any fault is a failure. */
export async function holdingsIn(store: Store) {
  const { campaigns, faults } = await listCampaigns(store);
  assert.deepEqual(faults, []);
  const holdings = new Map<string, Holding>();
  for (const { id, nextTime } of campaigns) {
    const journal = await listGames(store, id);
    assert.deepEqual([journal.faults, journal.remark], [[], null]);
    const holding: Holding = { note: nextTime };
    for (const summary of journal.games) {
      const game = await readGame(store, id, summary.id);
      assert(game.ok, game.error);
      holding[summary.id] = digestOfGame(game.value);
    }
    holdings.set(id, holding);
  }
  return holdings;
}
