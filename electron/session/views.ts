import { isBlank, noteOn } from '#shared/campaign/journal';
import type { GameSummary } from '#shared/campaign/model';
import { orderAt } from '#shared/campaign/order';
import type { GameView, HomeView } from '#shared/campaign/views';
import { isReferee, type Viewer } from '#shared/game/viewer';
import { lapseNotice } from '../campaign/armies/carry-over';
import type { SavedGame } from '../storage/games';
import type { OpenCampaign } from './open-campaign';
import { wasTakenOff } from './preparation';

const TAKEN_OFF =
  'That undid a step from before the players saw this game, and would have shown them a secret, so it is off the TV. Redo the step, or bring the game to the table again.';

/** A game that is being prepared is the referee's alone. */
export const isWithheldFrom = (viewer: Viewer, { metadata }: SavedGame): boolean =>
  metadata.unseen && !isReferee(viewer);

export function viewOf(game: SavedGame, campaign: OpenCampaign, viewer: Viewer, earlier?: number): GameView {
  if (isWithheldFrom(viewer, game)) throw new Error('This game is still being prepared. Show the secrets to see it.');
  const { id, loaded, metadata } = game;
  const [dropped] = loaded.game.dropped;
  const cancelled =
    dropped && `The step that was under way had to be cancelled. ${isReferee(viewer) ? dropped.text : ''}`.trim();
  const notice = cancelled ?? lapseNotice(campaign.ledger, id);
  return {
    ...loaded.play(viewer, earlier),
    id,
    title: loaded.view(viewer, Infinity).titleFor(metadata.title),
    unseen: metadata.unseen,
    ...(metadata.place !== undefined && { isAtPlace: true }),
    computer: metadata.computer,
    campaign: campaign.saved.name,
    notice: wasTakenOff(metadata) ? TAKEN_OFF : notice,
  };
}

function publicSummary(game: GameSummary): GameSummary {
  const { id, kind, mission, unseen, discarded, forkOf, createdAt, playedAt, played, nights, publicTitle = '' } = game;
  const { text, result, isChecks } = game.standing;
  return {
    ...{ id, kind, mission, unseen, discarded, forkOf, createdAt, playedAt, played, nights },
    // How many steps there are would tell of the secret ones.
    cursor: 0,
    steps: 0,
    ending: null,
    title: publicTitle,
    note: '',
    standing: { text, result, isChecks },
  };
}

/** Games and notes go under their missions' names of today. The games' entries stay in the main process. */
export function journalOf(
  { saved, ledger }: OpenCampaign,
  listed: readonly GameSummary[],
  viewer: Viewer,
): NonNullable<HomeView['campaign']> {
  const { id, name, nextTime, prepared } = saved;
  const games = listed
    // Checks in which nothing was rolled or changed are no game.
    .filter(({ standing, steps }) => !standing.isChecks || steps > 0)
    .map(({ carried, format1, typing, ...game }) => ({
      ...game,
      mission: ledger.missionOf(game),
      note: noteOn(saved, game.id, game),
    }));
  const notes = saved.notes
    .filter(({ text }) => !isBlank(text))
    .map((note) => ({
      ...note,
      mission: ledger.missionAt(note.order ?? orderAt(note.at)) ?? note.mission,
    }));
  if (isReferee(viewer)) return { id, name, nextTime, notes, prepared, games };
  return {
    id,
    name,
    nextTime: '',
    notes: [],
    prepared: [],
    games: games.filter(({ unseen }) => !unseen).map(publicSummary),
  };
}
