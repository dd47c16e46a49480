import { z } from 'zod';
import { fileId } from '../campaign/model';
import type { HomeView } from '../campaign/views';

/** A deleted campaign's folder: its id, and when it was deleted. */
export const trashKey = z.string().regex(/^[a-z0-9][a-z0-9-]{0,63}\.\d{1,14}$/);

const nothing = z.object({});

/** Those that name no campaign are about the open one. */
export const ARCHIVE_REQUESTS = {
  'campaign.list': nothing,
  'campaign.export': nothing,
  /** With no file, a dialog asks for one. */
  'campaign.import': z.object({ file: z.string().min(1).max(32_767).nullable() }),
  'campaign.duplicate': nothing,
  'campaign.archive': nothing,
  'campaign.unarchive': z.object({ id: fileId }),
  'campaign.delete': nothing,
  'trash.bring-back': z.object({ key: trashKey }),
  'trash.empty': z.object({ keys: z.array(trashKey) }),
};

export interface Exported {
  file: string;
  games: number;
  pictures: number;
  /** Why each damaged game or picture was left out. */
  problems: string[];
}

export interface Imported {
  id: string;
  name: string;
  /** Its id or its name was taken, so it stands beside the campaign that has them. */
  isCopy: boolean;
  games: number;
  pictures: number;
  /** The files that were already damaged when it was exported, and so are not in it. */
  leftOut: string[];
}

export interface Trashed {
  key: string;
  name: string;
  deletedAt: string;
}

export interface CampaignList {
  campaigns: { id: string; name: string; createdAt: string; archived: boolean }[];
  trash: Trashed[];
}

/** Null means that a dialog was cancelled. */
export interface ArchiveReplies {
  'campaign.list': CampaignList;
  'campaign.export': Exported | null;
  'campaign.import': { home: HomeView; imported: Imported } | null;
  'campaign.duplicate': { home: HomeView; problems: string[] };
  'campaign.archive': HomeView;
  'campaign.unarchive': HomeView;
  'campaign.delete': { home: HomeView; key: string };
  'trash.bring-back': HomeView;
  'trash.empty': HomeView;
}
