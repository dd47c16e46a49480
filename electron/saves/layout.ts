// Where each file lives, relative to the data folder. docs/saves.md describes them.
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';

export const SETTINGS = 'settings.json';
export const OPPONENTS = join('library', 'opponents.json');
export const CAMPAIGNS = 'campaigns';

export const campaignFile = (campaign: string): string => join(CAMPAIGNS, campaign, 'campaign.json');
export const summariesFile = (campaign: string): string => join(CAMPAIGNS, campaign, 'summaries.json');
export const gamesFolder = (campaign: string): string => join(CAMPAIGNS, campaign, 'games');
export const gameFile = (campaign: string, game: string): string => join(gamesFolder(campaign), `${game}.json`);
export const pictureFile = (campaign: string, picture: string): string => join(CAMPAIGNS, campaign, 'assets', picture);

/** The date, for someone looking through the folder, and enough chance that two machines never agree. */
export const newId = (): string => `${new Date().toISOString().slice(0, 10)}-${randomBytes(5).toString('hex')}`;
