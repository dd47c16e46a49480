import { isOnRecord, nightOf, type GameThumbnail, type RecapView } from '#shared/campaign/journal';
import type { Standing } from '#shared/campaign/model';
import { AS_PUBLIC } from '#shared/game/viewer';
import type { OpenCampaign } from '../../session/open-campaign';
import { listGames, readGame, type SavedGame } from '../../storage/games';
import type { Store } from '../../storage/store';

const MOST_GAMES = 4;

/** Its tally is left out, since that lists hidden units too. */
export const seenStanding = ({ text, result }: Standing): Standing => ({ text, result });

/** It leaves out the command under way, since how much of that is shown depends on whether a choice is secret. */
export const thumbnailOf = ({ loaded, metadata }: SavedGame): GameThumbnail =>
  loaded.kind.thumbnail(loaded.tvView(AS_PUBLIC, metadata, loaded.game.timeline.cursor));

/** The last games of the latest game night, in the order that they were played, and how the crew stands. */
export async function lastNight(store: Store, { saved: { id, name }, ledger }: OpenCampaign): Promise<RecapView> {
  const { party } = ledger;
  const seen = (await listGames(store, id)).games.filter((game) => isOnRecord(game) && !game.standing.isChecks);
  const night = seen[0] && nightOf(seen[0].playedAt);
  const latest = seen.filter(({ playedAt }) => nightOf(playedAt) === night).slice(0, MOST_GAMES);
  const games = await Promise.all(
    latest.toReversed().map(async (summary) => {
      const game = await readGame(store, id, summary.id);
      return {
        title: summary.publicTitle ?? '',
        standing: seenStanding(summary.standing),
        thumbnail: game.ok ? thumbnailOf(game.value) : null,
      };
    }),
  );
  const crew = party.crew.map((hero) => ({
    name: hero.name,
    portrait: hero.portrait,
    gumption: hero.gumption,
    max: hero.max,
  }));
  return {
    kind: 'recap',
    title: name,
    mission: latest[0] ? ledger.missionOf(latest[0]) : '',
    games,
    crew,
    heat: party.heat,
  };
}
