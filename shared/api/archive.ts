import { z } from 'zod';
import { fileId } from '../campaign/model';
import type { HomeView } from '../campaign/views';
import { nothing, takes } from './request';

/** A deleted campaign's folder: its id, and when it was deleted. */
export const trashKey = z.string().regex(/^[a-z0-9][a-z0-9-]{0,63}\.\d{1,14}$/);

export interface LibraryCounts {
  scenarios: number;
  rosters: number;
  opponents: number;
}

export interface Exported {
  file: string;
  games: number;
  pictures: number;
  library: LibraryCounts;
  /** Why each damaged file was left out. */
  problems: string[];
}

export interface Imported {
  id: string;
  name: string;
  /** Its id or its name was taken, so it stands beside the campaign that has them. */
  isCopy: boolean;
  games: number;
  pictures: number;
  /** What was new to this library. */
  library: LibraryCounts;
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

export interface SecondFolderView {
  /** Null until the referee names one. */
  folder: string | null;
  /** When the open campaign was last copied there. */
  lastAt: string | null;
  /** Why the latest copy could not be made. */
  failure: string | null;
  /** The campaign has had two nights, and the offer has not been answered. */
  isOffered: boolean;
}

/** Those that name no campaign are about the open one. Null means that a dialog was cancelled. */
export const ARCHIVE_REQUESTS = {
  'campaign.list': takes(nothing).gives<CampaignList>(),
  'campaign.export': takes(nothing).gives<Exported | null>(),
  /** With all that was prepared and nothing that was played. */
  'campaign.export-unplayed': takes(nothing).gives<Exported | null>(),
  /** With no file, a dialog asks for one. */
  'campaign.import': takes(z.object({ file: z.string().min(1).max(32_767).nullable() })).gives<{
    home: HomeView;
    imported: Imported;
  } | null>(),
  'campaign.duplicate': takes(nothing).gives<{ home: HomeView; problems: string[] }>(),
  'campaign.archive': takes(nothing).gives<HomeView>(),
  'campaign.unarchive': takes(z.object({ id: fileId })).gives<HomeView>(),
  'campaign.delete': takes(nothing).gives<{ home: HomeView; key: string }>(),
  'trash.bring-back': takes(z.object({ key: trashKey })).gives<HomeView>(),
  'trash.empty': takes(z.object({ keys: z.array(trashKey) })).gives<HomeView>(),
  /** First makes any copy that is overdue. */
  'second-folder.view': takes(nothing, { queue: 'background' }).gives<SecondFolderView>(),
  'second-folder.choose': takes(nothing).gives<SecondFolderView>(),
  'second-folder.copy': takes(nothing).gives<SecondFolderView>(),
  /** Also declines the offer. The copies that were made stay. */
  'second-folder.stop': takes(nothing).gives<SecondFolderView>(),
};
