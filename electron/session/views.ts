import type { GameView } from '#shared/campaign/views';
import { lapseNotice } from '../campaign/armies/carry-over';
import type { SavedCampaign } from '../storage/campaigns';
import type { SavedGame } from '../storage/games';
import type { OpenCampaign } from './open-campaign';

const LEFT_BEHIND =
  'The crew has moved on since this scuffle ended, so changes here do not reach them. Reopen it from the home screen to play it on with the crew as they are now.';

export function viewOf(game: SavedGame, campaign: OpenCampaign, earlier?: number): GameView {
  const [dropped] = game.loaded.game.dropped;
  const cancelled = dropped ? `The step that was under way had to be cancelled. ${dropped.text}` : null;
  const notice = campaign.isLeftBehind(game) ? LEFT_BEHIND : (cancelled ?? lapseNotice(campaign.saved.armies, game));
  return {
    ...game.loaded.play(earlier),
    id: game.id,
    title: game.metadata.title,
    unseen: game.metadata.unseen,
    computer: game.metadata.computer,
    campaign: campaign.saved.name,
    notice,
  };
}

export const journalOf = ({ id, name, nextTime, notes, prepared }: SavedCampaign) => ({
  id,
  name,
  nextTime,
  notes,
  prepared,
});
