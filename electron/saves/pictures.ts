import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { reasonFor, writeDurably } from './durable-file';
import { pictureFile } from './layout';
import type { Store } from './store';

/** Keeps a picture under the hash of its bytes, and gives that name. The console has already decoded and shrunk it. */
export async function addPicture(store: Store, campaign: string, bytes: Buffer): Promise<string> {
  if (bytes.toString('latin1', 0, 4) !== 'RIFF' || bytes.toString('latin1', 8, 12) !== 'WEBP') {
    throw new Error('That is not a WebP picture.');
  }
  const picture = `${createHash('sha256').update(bytes).digest('hex')}.webp`;
  await writeDurably(join(store.root, pictureFile(campaign, picture)), bytes).catch((cause: unknown) => {
    throw new Error(`The picture could not be kept, because ${reasonFor(cause)}. Add it again once saving works.`, {
      cause,
    });
  });
  return picture;
}
