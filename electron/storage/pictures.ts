import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { reasonFor, writeDurably } from './durable-file';
import { picturesFolder } from './layout';
import type { Store } from './store';

export const nameOfPicture = (bytes: Uint8Array): string => `${createHash('sha256').update(bytes).digest('hex')}.webp`;

const isWebP = (bytes: Uint8Array): boolean => /^RIFF.{4}WEBP$/s.test(String.fromCharCode(...bytes.subarray(0, 12)));

/** Whether these bytes are the picture that the name stands for. */
export const isPicture = (name: string, bytes: Uint8Array): boolean => isWebP(bytes) && nameOfPicture(bytes) === name;

/** Keeps a picture under the hash of its bytes, and gives that name. The console has already decoded and shrunk it. */
export async function keepPicture(store: Store, folder: string, bytes: Uint8Array): Promise<string> {
  if (!isWebP(bytes)) throw new Error('That is not a WebP picture.');
  const picture = nameOfPicture(bytes);
  await writeDurably(join(store.root, folder, picture), bytes).catch((cause: unknown) => {
    throw new Error(`The picture could not be kept, because ${reasonFor(cause)}. Add it again once saving works.`, {
      cause,
    });
  });
  return picture;
}

export const addPicture = (store: Store, campaign: string, bytes: Uint8Array): Promise<string> =>
  keepPicture(store, picturesFolder(campaign), bytes);
