import { armies } from '#shared/armies/model';
import type { Books } from '../rules/armies/books';
import { listGames } from '../saves/games';
import type { Desk } from './desk';

/** The open campaign's armies and games. With no campaign, there are none of either. */
export async function booksOf({ store, campaign }: Desk): Promise<Books> {
  if (!campaign) return { armies: armies.parse({}), games: new Map() };
  const { games } = await listGames(store, campaign.saved.id);
  return { armies: campaign.saved.armies, games: new Map(games.map((game) => [game.id, game])) };
}
