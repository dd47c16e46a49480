// What an archive holds, and how much of it. docs/dev/formats.md describes both.
import { z } from 'zod';
import type { LibraryCounts } from '#shared/api/archive';
import { fileId } from '#shared/campaign/model';
import { moment, picture } from '#shared/schemas';
import { isPicture } from '../pictures';

export const EXTENSION = 'sorcampaign';
export const APP = 'space-opera-referee';
export const MANIFEST = 'manifest.json';
export const CAMPAIGN = 'campaign.json';

const MB = 2 ** 20;

export const LIMITS = { packed: 1024 * MB, unpacked: 1024 * MB, file: 64 * MB, entries: 20_000 };
export type Limits = typeof LIMITS;

export const NO_LIBRARY: LibraryCounts = { scenarios: 0, rosters: 0, opponents: 0 };

export const megabytes = (bytes: number): string => `${Math.ceil((bytes / MB) * 10) / 10} MB`;

/** A campaign's files, by their paths within its folder, written with forward slashes. */
export type Files = Map<string, Uint8Array>;

/** Windows takes these for devices, whatever their extension. */
const id = fileId.refine((name) => !/^(con|prn|aux|nul|com\d|lpt\d)$/.test(name), 'is a name that Windows reserves');

const OTHER_VERSION = / \(other version \d{1,5}\)(?=\.json$)/;

/** A second version of a file, between which the referee has yet to choose, stays one wherever it is imported. */
export const otherVersionPath = (original: string, number: number): string =>
  original.replace(/\.json$/, ` (other version ${number}).json`);

export const isOfLibrary = (path: string): boolean => path.startsWith('library/');

/** Null for a path that no campaign has. Only these are ever written, so no path can lead out of the folder. */
export function roleOf(path: string): 'campaign' | 'game' | 'library' | 'picture' | null {
  const original = path.replace(OTHER_VERSION, '');
  if (original === CAMPAIGN) return 'campaign';
  if (id.safeParse(/^games\/(.*)\.json$/.exec(original)?.[1]).success) return 'game';
  if (path === 'library/opponents.json') return 'library';
  if (id.safeParse(/^library\/(?:scenarios|rosters)\/(.*)\.json$/.exec(path)?.[1]).success) return 'library';
  return picture.safeParse(/^(?:library\/)?assets\/(.*)$/.exec(path)?.[1]).success ? 'picture' : null;
}

export const isWholePicture = (path: string, bytes: Uint8Array): boolean => isPicture(path.replace(/^.*\//, ''), bytes);

export const jsonBytes = (data: unknown): Uint8Array => Buffer.from(JSON.stringify(data));

export const manifest = z.object({
  app: z.literal(APP),
  format: z.int(),
  campaign: id,
  exportedAt: moment,
  files: z.array(z.object({ path: z.string().max(200), size: z.int().min(0), sha256: z.hash('sha256') })),
  /** The files that were damaged or missing when it was exported. */
  leftOut: z.array(z.string().max(200)).default([]),
});

export type Manifest = z.infer<typeof manifest>;

export function countsIn(files: Files): { games: number; pictures: number } {
  const roles = [...files.keys()].filter((path) => !OTHER_VERSION.test(path) && !isOfLibrary(path)).map(roleOf);
  return {
    games: roles.filter((role) => role === 'game').length,
    pictures: roles.filter((role) => role === 'picture').length,
  };
}
