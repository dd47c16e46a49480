// Where each file lives, relative to the data folder. docs/dev/formats.md describes them.
import { randomBytes } from 'node:crypto';
import { join, sep } from 'node:path';

export const SETTINGS = 'settings.json';
export const TV_SETTINGS = 'tv.json';
export const OPPONENTS = join('library', 'opponents.json');
export const SCENARIOS = join('library', 'scenarios');
export const ROSTERS = join('library', 'rosters');
export const LIBRARY_PICTURES = join('library', 'assets');
export const CAMPAIGNS = 'campaigns';
export const SET_ASIDE = 'set-aside';
export const ERROR_LOG = join('logs', 'errors.log');

export const campaignFile = (campaign: string): string => join(CAMPAIGNS, campaign, 'campaign.json');
export const summariesFile = (campaign: string): string => join(CAMPAIGNS, campaign, 'summaries.json');
export const gamesFolder = (campaign: string): string => join(CAMPAIGNS, campaign, 'games');
export const gameFile = (campaign: string, game: string): string => join(gamesFolder(campaign), `${game}.json`);
export const picturesFolder = (campaign: string): string => join(CAMPAIGNS, campaign, 'assets');
export const pictureFile = (campaign: string, picture: string): string => join(picturesFolder(campaign), picture);
export const backupsFolder = (campaign: string): string => join(CAMPAIGNS, campaign, 'backups');
export const pointFile = (campaign: string, point: number): string => join(backupsFolder(campaign), `${point}.json`);
export const contentsFolder = (campaign: string): string => join(backupsFolder(campaign), 'contents');
export const contentFile = (campaign: string, hash: string): string => join(contentsFolder(campaign), hash);

/** A file as it was before its latest save. */
export const previousFile = (path: string): string => `${path}.prev`;

/** A restore point names each file from the campaign's folder, with forward slashes on every system. */
export const fileIn = (campaign: string, name: string): string => join(CAMPAIGNS, campaign, ...name.split('/'));

export function campaignOf(path: string): string | undefined {
  const [top, campaign] = path.split(sep);
  return top === CAMPAIGNS ? campaign : undefined;
}

/** The date, for someone looking through the folder, and enough chance that two machines never agree. */
export const newId = (): string => `${new Date().toISOString().slice(0, 10)}-${randomBytes(5).toString('hex')}`;
