// Where each file lives, relative to the data folder. docs/dev/formats.md describes them.
import { randomBytes } from 'node:crypto';
import { join, sep } from 'node:path';

export const SETTINGS = 'settings.json';
export const TV_SETTINGS = 'tv.json';
export const PHONES = 'phones.json';
export const SECOND_FOLDER = 'second-folder.json';
const LIBRARY_FOLDER = 'library';
export const OPPONENTS = join(LIBRARY_FOLDER, 'opponents.json');
export const SCENARIOS = join(LIBRARY_FOLDER, 'scenarios');
export const ROSTERS = join(LIBRARY_FOLDER, 'rosters');
export const LIBRARY_PICTURES = join(LIBRARY_FOLDER, 'assets');
export const CAMPAIGNS = 'campaigns';
export const SUMMARIES = 'summaries.json';
export const SET_ASIDE = 'set-aside';
export const MASKED_PICTURES = 'masked';
export const ERROR_LOG = join('logs', 'errors.log');

/** An owner of restore points is a campaign, by its id, or else this, which no id can be. */
export const THE_LIBRARY = '(library)';
export const folderOf = (owner: string): string => (owner === THE_LIBRARY ? LIBRARY_FOLDER : join(CAMPAIGNS, owner));

export const campaignFile = (campaign: string): string => join(CAMPAIGNS, campaign, 'campaign.json');
export const summariesFile = (campaign: string): string => join(CAMPAIGNS, campaign, SUMMARIES);
export const gamesFolder = (campaign: string): string => join(CAMPAIGNS, campaign, 'games');
export const gameFile = (campaign: string, game: string): string => join(gamesFolder(campaign), `${game}.json`);
export const picturesFolder = (owner: string): string => join(folderOf(owner), 'assets');
export const pictureFile = (owner: string, picture: string): string => join(picturesFolder(owner), picture);
export const backupsFolder = (owner: string): string => join(folderOf(owner), 'backups');
export const pointFile = (owner: string, point: number): string => join(backupsFolder(owner), `${point}.json`);
export const lastRestoreFile = (owner: string): string => join(backupsFolder(owner), 'last-restore.json');
export const contentsFolder = (owner: string): string => join(backupsFolder(owner), 'contents');
export const contentFile = (owner: string, hash: string): string => join(contentsFolder(owner), hash);

/** A file as it was before its latest save. */
export const previousFile = (path: string): string => `${path}.prev`;

/** A file's name is its path from its owner's folder, with forward slashes on every system. */
export const fileIn = (owner: string, name: string): string => join(folderOf(owner), ...name.split('/'));

/** Where an owner keeps the referee's work: one file of its own, and folders with a file to each item. */
export const workOf = (owner: string): { file: string; folders: string[] } =>
  owner === THE_LIBRARY
    ? { file: 'opponents.json', folders: ['scenarios', 'rosters'] }
    : { file: 'campaign.json', folders: ['games'] };

/** Whether a name is that of a file of the referee's work, rather than of a picture, a cache or a copy. */
export const isWork = (name: string): boolean =>
  /^(campaign|opponents|(games|scenarios|rosters)\/[a-z0-9][a-z0-9-]{0,63})\.json$/.test(name);

/** The owner and name of a file of the referee's work. Null for any other path. */
export function workAt(path: string): { owner: string; name: string } | null {
  const owner = path.startsWith(LIBRARY_FOLDER + sep) ? THE_LIBRARY : campaignOf(path);
  if (owner === undefined) return null;
  const name = path.slice(folderOf(owner).length + 1).replaceAll(sep, '/');
  return isWork(name) ? { owner, name } : null;
}

export function campaignOf(path: string): string | undefined {
  const [top, campaign] = path.split(sep);
  return top === CAMPAIGNS ? campaign : undefined;
}

/** The date, for someone looking through the folder, and enough chance that two machines never agree. */
export const newId = (): string => `${new Date().toISOString().slice(0, 10)}-${randomBytes(5).toString('hex')}`;
