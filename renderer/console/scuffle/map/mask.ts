import type { Masking } from '#shared/masking';
import { fileOf } from '../../../board/maps/decode';
import { inWorker } from '../../../board/maps/in-worker';
import MaskWorker from './mask.worker?worker';

/** One at a time, since each takes the memory of the whole picture. */
let queue: Promise<unknown> = Promise.resolve();

/** A JPEG file with only the revealed part of a picture. */
export function mask(masking: Masking): Promise<Uint8Array> {
  const made = queue.then(async () => {
    const file = await fileOf(masking.source);
    return (await inWorker<Blob>(new MaskWorker(), { file, masking })).bytes();
  });
  queue = made.catch(() => undefined);
  return made;
}
