import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Report, ReportBody } from '#shared/campaign/journal';
import type { LogLine } from '#shared/game/views';
import type { AnyPlayable } from '../rules/kinds';
import type { SavedGame } from '../saves/games';
import { pictureFile } from '../saves/layout';
import { battleReport } from './battle-report';
import { seenStanding } from './recap';
import { scuffleReport } from './scuffle-report';

function wholeLog(playable: AnyPlayable): LogLine[] {
  let page = playable.log(Infinity);
  const lines = page.lines;
  while (page.more) {
    page = playable.log((page.lines[0]?.step ?? 0) - 1);
    lines.unshift(...page.lines);
  }
  return lines;
}

/** A picture that has gone missing is left out, and the rest of the report still stands. */
async function embeddedPictures(
  { backdrop, faces }: ReportBody,
  locate: (picture: string) => string,
): Promise<Report['pictures']> {
  const names = [
    backdrop ?? [],
    faces.flatMap(({ portrait }) => (portrait.kind === 'picture' ? portrait.picture : [])),
  ].flat();
  const pictures: Report['pictures'] = {};
  for (const name of new Set(names)) {
    const bytes = await readFile(locate(name)).catch(() => null);
    if (bytes) pictures[name] = `data:image/webp;base64,${bytes.toString('base64')}`;
  }
  return pictures;
}

export async function reportOf(root: string, campaignName: string, game: SavedGame, secrets: boolean): Promise<Report> {
  const { playable, heading } = game;
  const body =
    playable.name === 'battle'
      ? battleReport(playable.game, wholeLog(playable), secrets)
      : scuffleReport(playable.game, secrets ? wholeLog(playable) : null);
  return {
    ...body,
    title: secrets ? heading.title : playable.table(heading.title).title,
    campaign: campaignName,
    mission: heading.mission,
    playedAt: heading.playedAt,
    standing: seenStanding(playable.standing()),
    secrets,
    notes: secrets ? [heading.note, ...body.notes].filter(Boolean) : [],
    pictures: await embeddedPictures(body, (picture) => join(root, pictureFile(game.campaign, picture))),
  };
}
