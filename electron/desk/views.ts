import { forEachSide } from '#shared/battle/terms';
import type { GameView } from '#shared/campaign/views';
import type { TableView } from '#shared/projector';
import { lapseNotice } from '../rules/armies/carry-over';
import type { SavedCampaign } from '../saves/campaigns';
import type { SavedGame } from '../saves/games';
import type { OpenCampaign } from './open-campaign';

const LEFT_BEHIND =
  'The crew has moved on since this scuffle ended, so changes here do not reach them. Reopen it from the home screen to play it on with the crew as they are now.';

export function viewOf(game: SavedGame, campaign: OpenCampaign, earlier?: number): GameView {
  const [dropped] = game.playable.game.dropped;
  const cancelled = dropped ? `The step that was under way had to be cancelled. ${dropped.text}` : null;
  const notice = campaign.isLeftBehind(game) ? LEFT_BEHIND : (cancelled ?? lapseNotice(campaign.saved.armies, game));
  return {
    ...game.playable.play(earlier),
    id: game.id,
    title: game.heading.title,
    unseen: game.heading.unseen,
    computer: game.heading.computer,
    campaign: campaign.saved.name,
    notice,
  };
}

/** What the players see of a game, now or in a view of its past. A side that the computer plays is called that, unless it has a name. */
export function tableOf({ heading, playable }: SavedGame, view = playable.table(heading.title)): TableView {
  if (view.kind !== 'battle') return view;
  const sides = forEachSide((side) => {
    const { player, progress } = view.sides[side];
    return { player: player || (heading.computer?.levels[side] ? 'Computer' : ''), progress };
  });
  return { ...view, sides };
}

export const journalOf = ({ id, name, nextTime, notes, prepared }: SavedCampaign) => ({
  id,
  name,
  nextTime,
  notes,
  prepared,
});
