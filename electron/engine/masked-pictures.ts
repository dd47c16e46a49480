// A view names a masked picture like any other. This remembers how each is made, for when somebody asks for it.
import { createHash } from 'node:crypto';
import { keepLatest } from '#shared/latest';
import type { Masking } from '#shared/masking';

const MOST_REMEMBERED = 200;

const maskings = new Map<string, Masking>();

/** `sourceId` stands for the source, whose own name is a hash of all its pixels, the covered ones too. */
export function maskedPicture(sourceId: string, masking: Masking): string {
  const { width, height, revealed } = masking;
  const hash = createHash('sha256').update(JSON.stringify([sourceId, width, height, revealed]));
  const picture = `${hash.digest('hex')}.masked.jpg`;
  keepLatest(maskings, picture, masking, MOST_REMEMBERED);
  return picture;
}

export const maskingOf = (picture: string): Masking | undefined => maskings.get(picture);
