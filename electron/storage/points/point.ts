import { z } from 'zod';
import { textOf } from '#shared/json';
import { moment, picture, text } from '#shared/schemas';
import { hashOf } from '../hash';
import { fileIn, isWork, workOf } from '../layout';
import type { Snapshot } from '../snapshot';

export const CAMPAIGN_NAME = 'campaign.json';
export const gameName = (id: string): string => `games/${id}.json`;
export const gameNamed = (name: string): string | undefined =>
  /^games\/([a-z0-9][a-z0-9-]{0,63})\.json$/.exec(name)?.[1];
/** A picture's name is the hash that its bytes should have. */
export const pictureNamed = (name: string): string | undefined => /^assets\/([0-9a-f]{64})\.webp$/.exec(name)?.[1];

export const isKept = (name: string): boolean => isWork(name) || pictureNamed(name) !== undefined;

const hash = z.string().regex(/^[0-9a-f]{64}$/);

export const keptFile = z.object({
  name: z.string().refine(isKept, 'is not a file of a campaign or of the library'),
  hash,
  stamp: z.string().nullable(),
  /** Those that it names. Format 1 did not record them. */
  pictures: z.array(picture).optional(),
});

export const savedPoint = z.object({
  at: moment,
  label: text,
  /** Never thinned. */
  named: z.boolean(),
  /** It was due to be thinned, but holds work that is found nowhere else. */
  isOnlyCopy: z.literal(true).optional(),
  /** The rest of its files, listed in pages that it shares with other points. */
  pages: z.array(hash).optional(),
  files: z.array(keptFile),
});

export type KeptFile = z.infer<typeof keptFile>;
export type SavedPoint = z.infer<typeof savedPoint>;

export interface RestorePoint extends SavedPoint {
  /** Points are numbered as they are made, so their order does not depend on the clock. */
  id: number;
  /** One of its pages is lost, so `files` has only some of them. */
  isPartial: boolean;
}

export const byName = (files: readonly KeptFile[]): Map<string, KeptFile> =>
  new Map(files.map((file) => [file.name, file]));

/** Unlike `picturesIn`, this finds those in a saved history too, whose steps are JSON within JSON. */
export function picturesMentioned(bytes: Uint8Array): string[] {
  const names = textOf(bytes)
    .split('.webp')
    .slice(0, -1)
    .map((before) => `${before.slice(-64)}.webp`);
  return [...new Set(names)].filter((name) => picture.safeParse(name).success);
}

/** The names of the pictures that these files need. */
export const picturesNeededBy = (files: readonly KeptFile[]): Set<string> =>
  new Set(files.flatMap(({ pictures = [] }) => pictures.map((name) => `assets/${name}`)));

/**
 * An owner's work with the sound pictures that it names, and their hashes. Only the files whose stamps differ from
 * `known` are read, and given to `onRead`.
 */
export async function listFiles(
  snapshot: Snapshot,
  owner: string,
  known: readonly KeptFile[],
  onRead?: (hash: string, bytes: Buffer) => Promise<void>,
): Promise<KeptFile[]> {
  const earlier = byName(known);
  const files: KeptFile[] = [];
  async function add(name: string): Promise<void> {
    const stamp = await snapshot.stamp(fileIn(owner, name));
    const [same, expected] = [earlier.get(name), pictureNamed(name)];
    if (stamp !== null && same?.stamp === stamp && (expected ?? same.pictures)) {
      files.push(same);
      return;
    }
    const bytes = await snapshot.bytes(fileIn(owner, name));
    if (!bytes) return;
    const hash = hashOf(bytes);
    if (hash !== (expected ?? hash)) return;
    await onRead?.(hash, bytes);
    files.push(expected ? { name, hash, stamp } : { name, hash, stamp, pictures: picturesMentioned(bytes) });
  }

  const { file, folders } = workOf(owner);
  await add(file);
  for (const folder of folders) {
    const names = (await snapshot.list(fileIn(owner, folder))).map((name) => `${folder}/${name}`);
    for (const name of names.filter(isWork)) await add(name);
  }
  for (const name of picturesNeededBy(files)) await add(name);
  return files;
}

/**
 * What restoring a point would write and remove. Only games are removed: undo needs the pictures, and other campaigns
 * may use what has been added to the library.
 */
export function filesToRestore(
  now: readonly KeptFile[],
  then: RestorePoint,
): { write: KeptFile[]; remove: KeptFile[] } {
  const [present, wanted] = [byName(now), byName(then.files)];
  return {
    write: then.files.filter(({ name, hash }) => present.get(name)?.hash !== hash).sort(inOrderShown),
    remove: then.isPartial ? [] : now.filter(({ name }) => gameNamed(name) !== undefined && !wanted.has(name)),
  };
}

const inOrderShown = (a: KeptFile, b: KeptFile): number =>
  Number(isWork(b.name)) - Number(isWork(a.name)) || a.name.localeCompare(b.name);
