import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { noteOn, type Report, type ReportBody } from '#shared/campaign/journal';
import { isReferee, type Viewer } from '#shared/game/viewer';
import { picturesIn } from '#shared/pictures';
import type { OpenCampaign } from '../../session/open-campaign';
import { finishedTyping } from '../../session/typing';
import type { SavedGame } from '../../storage/games';
import { pictureFile } from '../../storage/layout';
import { seenStanding } from './recap';

/** A picture that has gone missing is left out, and the rest of the report still stands. */
async function embeddedPictures(
  { backdrop, faces, turningPoints }: ReportBody,
  locate: (picture: string) => string,
): Promise<Report['pictures']> {
  const pictures: Report['pictures'] = {};
  for (const name of picturesIn([backdrop, faces, turningPoints.map(({ face }) => face)])) {
    const bytes = await readFile(locate(name)).catch(() => null);
    if (bytes) pictures[name] = `data:image/webp;base64,${bytes.toString('base64')}`;
  }
  return pictures;
}

export async function reportOf(root: string, campaign: OpenCampaign, game: SavedGame, viewer: Viewer): Promise<Report> {
  const { metadata } = game;
  const { loaded } = finishedTyping(game.loaded, metadata) ?? game;
  const known = loaded.view(viewer, Infinity);
  const body = loaded.kind.report(known, loaded.log(viewer, Infinity, Infinity).lines);
  const secrets = isReferee(viewer);
  return {
    ...body,
    title: known.titleFor(metadata.title),
    campaign: campaign.saved.name,
    mission: campaign.ledger.missionOf(metadata),
    playedAt: metadata.playedAt,
    standing: seenStanding(loaded.kind.standing(known.state)),
    secrets,
    notes: [secrets ? noteOn(campaign.saved, game.id, metadata) : '', ...body.notes].filter(Boolean),
    pictures: await embeddedPictures(body, (picture) => join(root, pictureFile(game.campaign, picture))),
  };
}
