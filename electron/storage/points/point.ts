import { z } from 'zod';
import { moment, text } from '#shared/schemas';
import { fileIn, gamesFolder, picturesFolder } from '../layout';
import type { Snapshot } from '../snapshot';
import { hashOf } from './contents';

export const CAMPAIGN_NAME = 'campaign.json';
export const gameName = (id: string): string => `games/${id}.json`;
export const gameNamed = (name: string): string | undefined =>
  /^games\/([a-z0-9][a-z0-9-]{0,63})\.json$/.exec(name)?.[1];
/** A picture's name is the hash that its bytes should have. */
export const pictureNamed = (name: string): string | undefined => /^assets\/([0-9a-f]{64})\.webp$/.exec(name)?.[1];

export const isKept = (name: string): boolean =>
  name === CAMPAIGN_NAME || (gameNamed(name) ?? pictureNamed(name)) !== undefined;

const keptFile = z.object({
  name: z.string().refine(isKept, 'is not a file of a campaign'),
  hash: z.string().regex(/^[0-9a-f]{64}$/),
  stamp: z.string().nullable(),
});

export const savedPoint = z.object({
  at: moment,
  label: text,
  /** Never thinned. */
  named: z.boolean(),
  files: z.array(keptFile),
});

export type KeptFile = z.infer<typeof keptFile>;
/** Points are numbered as they are made, so their order does not depend on the clock. */
export type Point = z.infer<typeof savedPoint> & { id: number };

export const byName = (files: readonly KeptFile[]): Map<string, KeptFile> =>
  new Map(files.map((file) => [file.name, file]));

/** A campaign's files with their hashes. Only those whose stamps differ from `known` are read, and given to `onRead`. */
export async function listFiles(
  snapshot: Snapshot,
  campaign: string,
  known: readonly KeptFile[],
  onRead?: (hash: string, bytes: Buffer) => Promise<void>,
): Promise<KeptFile[]> {
  const earlier = byName(known);
  const games = (await snapshot.list(gamesFolder(campaign))).map((file) => `games/${file}`);
  const pictures = (await snapshot.list(picturesFolder(campaign))).map((file) => `assets/${file}`);
  const files: KeptFile[] = [];
  for (const name of [CAMPAIGN_NAME, ...games, ...pictures].filter(isKept)) {
    const stamp = await snapshot.stamp(fileIn(campaign, name));
    const same = earlier.get(name);
    if (stamp !== null && same?.stamp === stamp) {
      files.push(same);
      continue;
    }
    const bytes = await snapshot.bytes(fileIn(campaign, name));
    if (!bytes) continue;
    const hash = hashOf(bytes);
    if (hash !== (pictureNamed(name) ?? hash)) continue;
    await onRead?.(hash, bytes);
    files.push({ name, hash, stamp });
  }
  return files;
}

/** What restoring a point would write and remove. Pictures are never removed: they do no harm, and undo needs them. */
export function differences(
  now: readonly KeptFile[],
  then: readonly KeptFile[],
): { write: KeptFile[]; remove: KeptFile[] } {
  const [present, wanted] = [byName(now), byName(then)];
  return {
    write: then.filter(({ name, hash }) => present.get(name)?.hash !== hash),
    remove: now.filter(({ name }) => gameNamed(name) !== undefined && !wanted.has(name)),
  };
}
