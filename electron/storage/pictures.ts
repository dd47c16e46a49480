import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { imageDimensionsFromData } from 'image-dimensions';
import { excessOf } from '#shared/maps';
import { picture as pictureName } from '#shared/schemas';
import { reasonFor, writeDurably } from './durable-file';
import { hashOf } from './hash';
import { picturesFolder } from './layout';
import type { Store } from './store';

export const nameOfPicture = (bytes: Uint8Array): string => `${hashOf(bytes)}.webp`;

const isWebP = (bytes: Uint8Array): boolean => /^RIFF.{4}WEBP$/s.test(String.fromCharCode(...bytes.subarray(0, 12)));

/** Whether these bytes are the picture that the name stands for. */
export const isPicture = (name: string, bytes: Uint8Array): boolean => isWebP(bytes) && nameOfPicture(bytes) === name;

/** Why no window may unpack this picture, to follow "is". Null if it is within the limit. */
export function excessIn(bytes: Uint8Array): string | null {
  const size = imageDimensionsFromData(bytes);
  return size ? excessOf(size) : null;
}

/** Keeps a picture under the hash of its bytes, and gives that name. The console has already decoded and shrunk it. */
export async function keepPicture(store: Store, folder: string, bytes: Uint8Array): Promise<string> {
  if (!isWebP(bytes)) throw new Error('That is not a WebP picture.');
  const excess = excessIn(bytes);
  if (excess !== null) throw new Error(`The picture is ${excess}.`);
  const picture = nameOfPicture(bytes);
  await writeDurably(join(store.root, folder, picture), bytes).catch((cause: unknown) => {
    throw new Error(`The picture could not be kept, because ${reasonFor(cause)}. Add it again once saving works.`, {
      cause,
    });
  });
  for (const listener of store.onWritten) listener(join(folder, picture));
  return picture;
}

export const addPicture = (store: Store, campaign: string, bytes: Uint8Array): Promise<string> =>
  keepPicture(store, picturesFolder(campaign), bytes);

/** Null if the folder lacks it, or its copy is damaged. */
export async function readPicture(store: Store, folder: string, picture: string): Promise<Buffer | null> {
  if (!pictureName.safeParse(picture).success) return null;
  const bytes = await readFile(join(store.root, folder, picture)).catch(() => null);
  return bytes && nameOfPicture(bytes) === picture ? bytes : null;
}
