import { pictureUrl } from '#shared/pictures';
import DecodeWorker from './decode.worker?worker';
import { inWorker } from './in-worker';

/** The size is the file's own, the right way up. */
export interface Decoded {
  bitmap: ImageBitmap;
  width: number;
  height: number;
}

/** Unpacks a picture and shrinks it to `longest` pixels a side, without holding up the window. */
export const decode = (file: Blob, longest: number): Promise<Decoded> =>
  inWorker(new DecodeWorker(), { file, longest });

export async function fileOf(picture: string): Promise<Blob> {
  const response = await fetch(pictureUrl(picture));
  if (!response.ok) throw new Error('The picture is missing from the data folder.');
  return response.blob();
}
