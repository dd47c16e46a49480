// The pictures of scenarios, rosters and opponents. A campaign has its own copy of each one that it uses, so that its archives
// and restore points are whole without the library.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { picturesIn } from '#shared/pictures';
import { picture as pictureName } from '#shared/schemas';
import { CAMPAIGNS, LIBRARY_PICTURES, pictureFile, picturesFolder } from '../storage/layout';
import { addPicture, keepPicture, readPicture } from '../storage/pictures';
import type { Store } from '../storage/store';

export const addLibraryPicture = (store: Store, bytes: Uint8Array): Promise<string> =>
  keepPicture(store, LIBRARY_PICTURES, bytes);

/** Null if the library lacks it, or its copy is damaged. */
export const readLibraryPicture = (store: Store, picture: string): Promise<Buffer | null> =>
  readPicture(store, LIBRARY_PICTURES, picture);

/** Looks in the library, and then in each campaign. */
export async function readPictureAnywhere(store: Store, picture: string): Promise<Buffer | null> {
  for (const folder of [LIBRARY_PICTURES, ...(await store.list(CAMPAIGNS)).map(picturesFolder)]) {
    const bytes = await readPicture(store, folder, picture);
    if (bytes) return bytes;
  }
  return null;
}

/** Gives the library its copy of each picture that `data` names, so that every campaign can use it. */
export async function sharePictures(store: Store, data: unknown): Promise<void> {
  for (const picture of picturesIn(data)) {
    const bytes = await readPictureAnywhere(store, picture);
    if (bytes) await addLibraryPicture(store, bytes);
  }
}

/** The campaign's own copy if it has one, or else the library's. */
export function findPicture(store: Store, campaign: string | undefined, picture: string): string | null {
  if (!pictureName.safeParse(picture).success) return null;
  const places = [...(campaign === undefined ? [] : [pictureFile(campaign, picture)]), join(LIBRARY_PICTURES, picture)];
  return places.map((path) => join(store.root, path)).find((file) => existsSync(file)) ?? null;
}

/**
 * Gives the campaign its copy of each library picture that `data` names, ahead of any later restore point. If the disk
 * refuses, the library's copy serves until the next try.
 */
export function bringPictures(store: Store, campaign: string, data: unknown): void {
  const lacks = (picture: string): boolean => !existsSync(join(store.root, pictureFile(campaign, picture)));
  for (const picture of picturesIn(data).filter(lacks)) {
    store
      .inBackground(async () => {
        const bytes = lacks(picture) && (await readLibraryPicture(store, picture));
        if (bytes) await addPicture(store, campaign, bytes);
      })
      .catch(() => undefined);
  }
}
