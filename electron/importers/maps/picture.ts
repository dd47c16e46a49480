import { imageDimensionsFromData } from 'image-dimensions';
import { excessOf, PICTURE_FORMAT_NAMES, PICTURE_FORMATS } from '#shared/maps';
import { Unreadable } from '../findings';

export interface Picture {
  format: (typeof PICTURE_FORMATS)[number];
  width: number;
  height: number;
  bytes: Uint8Array;
}

/** Base64 has no full stops. */
export const isFileName = (image: string): boolean => image.length < 2000 && /\.\w{3,4}(\?.*)?$/.test(image);

/** Map makers export a picture beside the map, and the two get mixed up. */
export function refuseBarePicture(bytes: Uint8Array): void {
  const type = imageDimensionsFromData(bytes)?.type;
  if (!type) return;
  throw new Unreadable(
    `It is a picture (${type.toUpperCase()}), not a Universal VTT map, so it has no walls. A scenario’s Map image tab takes pictures.`,
  );
}

/** Only the header is read, so a picture too large to draw is refused before anything unpacks it. */
export function readPicture(base64: string): Picture {
  const bytes = Buffer.from(base64.replace(/^data:[^,]{0,100},/, ''), 'base64');
  const header = imageDimensionsFromData(bytes);
  const format = PICTURE_FORMATS.find((known) => known === header?.type);
  if (!format || !header?.width || !header.height) {
    throw new Unreadable(`Its picture is damaged, or is not a ${PICTURE_FORMAT_NAMES}. Export the map again.`);
  }
  const { width, height } = header;
  const excess = excessOf(header);
  if (excess !== null) throw new Unreadable(`Its picture is ${excess}. Export it with fewer pixels to a square.`);
  return { format, width, height, bytes };
}
