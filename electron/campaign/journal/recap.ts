import {
  crewShown,
  isOnRecord,
  nightOf,
  weightiest,
  type GameThumbnail,
  type RecapGame,
  type RecapView,
} from '#shared/campaign/journal';
import type { GameSummary, Standing } from '#shared/campaign/model';
import { AS_PUBLIC } from '#shared/game/viewer';
import type { OpenCampaign } from '../../session/open-campaign';
import { listGames, readGame, type SavedGame } from '../../storage/games';
import type { Store } from '../../storage/store';

const MOST_GAMES = 4;
const MOST_PICTURED = 12;
const MOST_HIGHLIGHTS = 3;

/** Its tally is left out, since that lists hidden units too. */
export const seenStanding = ({ text, result }: Standing): Standing => ({ text, result });

/** It leaves out the command under way, since how much of that is shown depends on whether a choice is secret. */
export const thumbnailOf = ({ loaded, metadata }: SavedGame): GameThumbnail =>
  loaded.kind.thumbnail(loaded.tvView(AS_PUBLIC, metadata, loaded.game.timeline.cursor));

function recapOf(summary: GameSummary, game: SavedGame | null): RecapGame {
  const titled = { title: summary.publicTitle ?? '', standing: seenStanding(summary.standing) };
  if (!game) return { ...titled, thumbnail: null, backdrop: null, faces: [], highlights: [] };
  const { backdrop, faces, turningPoints } = game.loaded.kind.report(game.loaded.view(AS_PUBLIC, Infinity), []);
  return {
    ...titled,
    thumbnail: thumbnailOf(game),
    backdrop,
    faces: faces.map(({ name, portrait, out }) => ({ name, portrait, out })),
    highlights: weightiest(turningPoints, MOST_HIGHLIGHTS).map(({ text, weight }) => ({ text, weight })),
  };
}

/**
 * With no `night`, the TV's recap: the last games of the latest one. With one, all of its games, for its picture. They
 * are in the order that they were played. How the crew stands is told only of the latest night.
 */
export async function recapOfNight(store: Store, campaign: OpenCampaign, night?: string): Promise<RecapView> {
  const { saved, ledger } = campaign;
  const { party } = ledger;
  const seen = (await listGames(store, saved.id)).games.filter((game) => isOnRecord(game) && !game.standing.isChecks);
  const latest = seen[0] && nightOf(seen[0].playedAt);
  const played = seen
    .filter(({ playedAt }) => nightOf(playedAt) === (night ?? latest))
    .slice(0, night ? MOST_PICTURED : MOST_GAMES);
  const games = await Promise.all(
    played.toReversed().map(async (summary) => {
      const game = await readGame(store, saved.id, summary.id);
      return recapOf(summary, game.ok ? game.value : null);
    }),
  );

  return {
    kind: 'recap',
    title: saved.name,
    mission: played[0] ? ledger.missionOf(played[0]) : '',
    ...(night && { night }),
    games,
    crew: !night || night === latest ? crewShown(party.crew) : [],
    heat: party.heat,
  };
}
