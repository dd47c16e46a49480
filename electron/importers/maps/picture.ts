import { imageDimensionsFromData } from 'image-dimensions';
import { Unreadable } from '../findings';
import { figure, LIMITS } from '../limits';

const FORMATS = ['png', 'jpeg', 'webp'] as const;

export interface Picture {
  format: (typeof FORMATS)[number];
  width: number;
  height: number;
  bytes: Uint8Array;
}

/** Base64 has no full stops. */
export const isFileName = (image: string): boolean => image.length < 2000 && /\.\w{3,4}(\?.*)?$/.test(image);

/** Only the header is read, so a picture too large to draw is refused before anything unpacks it. */
export function readPicture(base64: string): Picture {
  const bytes = Buffer.from(base64.replace(/^data:[^,]{0,100},/, ''), 'base64');
  const header = imageDimensionsFromData(bytes);
  const format = FORMATS.find((known) => known === header?.type);
  if (!format || !header?.width || !header.height) {
    throw new Unreadable('Its picture is damaged, or is not a PNG, JPEG or WebP. Export the map again.');
  }
  const { width, height } = header;
  if (Math.max(width, height) > LIMITS.pixelsASide || width * height > LIMITS.pixels) {
    throw new Unreadable(
      `Its picture is ${figure(width)} × ${figure(height)} pixels; the limit is ${figure(LIMITS.pixelsASide)} a side and ${LIMITS.pixels / 1e6} million in all. Export it with fewer pixels to a square.`,
    );
  }
  return { format, width, height, bytes };
}
