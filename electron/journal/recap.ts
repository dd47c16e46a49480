import { isOnRecord, nightOf, type RecapTableView } from '#shared/campaign/journal';
import type { Standing } from '#shared/campaign/model';
import type { SavedCampaign } from '../saves/campaigns';
import { listGames, readGame } from '../saves/games';
import type { Store } from '../saves/store';
import { likenessOf } from './likeness';

const MOST_GAMES = 4;

/** Its tally is left out, since that lists hidden units too. */
export const seenStanding = ({ text, result }: Standing): Standing => ({ text, result });

/** The last games of the latest game night, in the order that they were played, and how the crew stands. */
export async function lastNight(store: Store, { id, name, party }: SavedCampaign): Promise<RecapTableView> {
  const seen = (await listGames(store, id)).games.filter((game) => isOnRecord(game) && !game.standing.isChecks);
  const night = seen[0] && nightOf(seen[0].playedAt);
  const latest = seen.filter(({ playedAt }) => nightOf(playedAt) === night).slice(0, MOST_GAMES);
  const games = await Promise.all(
    latest.toReversed().map(async (summary) => {
      const game = await readGame(store, id, summary.id);
      return {
        title: game.ok ? game.value.playable.table(summary.title).title : 'A game',
        standing: seenStanding(summary.standing),
        likeness: game.ok ? likenessOf(game.value.playable) : null,
      };
    }),
  );
  const crew = party.crew.map((hero) => ({
    name: hero.name,
    portrait: hero.portrait,
    gumption: hero.gumption,
    max: hero.max,
  }));
  return { kind: 'recap', title: name, mission: latest[0]?.mission ?? '', games, crew, heat: party.heat };
}
