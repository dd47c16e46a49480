import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Imported, LibraryCounts } from '#shared/api/archive';
import { messageOf } from '#shared/result';
import type { Store } from '../store';
import { explaining } from './disk-faults';
import { EXTENSION, isOfLibrary, LIMITS, megabytes, NO_LIBRARY, countsIn, type Files, type Limits } from './format';
import { installCampaign } from './install';
import { readArchive } from './read';

async function bytesOf(file: string, { packed }: Limits): Promise<Uint8Array> {
  const unreadable = explaining('It cannot be read', 'Copy it to this computer and try again.');
  const found = await stat(file).catch(unreadable);
  if (!found.isFile()) throw new Error(`It is not a file. Choose a .${EXTENSION} file, or zip the folder first.`);
  if (found.size > packed) throw new Error(`It is ${megabytes(found.size)}; the limit is ${megabytes(packed)}.`);
  return readFile(file).catch(unreadable);
}

/** Takes the library's part of an archive, and gives how much was new. Throws, with nothing written, if it is unfit. */
type AddToLibrary = (files: Files) => Promise<LibraryCounts>;

const noLibrary: AddToLibrary = () => Promise.resolve(NO_LIBRARY);

/** Adds the campaign in an archive, as a copy if it clashes with one here. Throws, with nothing written, if it is unfit. */
export async function importCampaign(
  store: Store,
  file: string,
  { limits = LIMITS, addToLibrary = noLibrary } = {},
): Promise<Imported> {
  try {
    const { manifest, files } = await readArchive(store.games, await bytesOf(file, limits), limits);
    // The library goes first: if a crash follows, importing again doubles nothing.
    const library = await addToLibrary(files);
    const own = new Map([...files].filter(([path]) => !isOfLibrary(path)));
    return {
      ...(await installCampaign(store, manifest.campaign, own)),
      ...countsIn(own),
      library,
      leftOut: manifest.leftOut,
    };
  } catch (cause) {
    throw new Error(`${basename(file)} was not imported. ${messageOf(cause)}`, { cause });
  }
}
