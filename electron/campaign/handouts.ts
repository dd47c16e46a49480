import type { Showable } from '#shared/tv/state';
import { MOST_HANDOUTS } from '#shared/tv/terms';
import type { OpenCampaign } from '../session/open-campaign';

export function keepHandout(campaign: OpenCampaign, { picture, name }: Showable['handouts'][number]): void {
  const { handouts = [] } = campaign.saved;
  if (handouts.some((each) => each.picture === picture)) return;
  if (handouts.length >= MOST_HANDOUTS) {
    throw new Error(`A campaign keeps at most ${MOST_HANDOUTS} handouts. Remove one first.`);
  }
  campaign.edit('handouts', { handouts: [{ picture, name }, ...handouts] }, { label: 'Add a handout' });
}

export function forgetHandout(campaign: OpenCampaign, picture: string): void {
  const handouts = (campaign.saved.handouts ?? []).filter((each) => each.picture !== picture);
  campaign.edit('handouts', { handouts }, { label: 'Remove a handout' });
}
