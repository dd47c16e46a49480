import { imageDimensionsFromData } from 'image-dimensions';
import { excessOf } from '#shared/maps';
import { decode } from '../../board/maps/decode';
import { ask } from './client';

const MOST_MEGABYTES = 100;

/** The longest side that is kept, in pixels. */
export const LONGEST = { portrait: 512, backdrop: 2560 };

/** A camera may put megabytes of its own notes ahead of the picture's size. */
const HEADER_BYTES = 8 * 2 ** 20;

/** A picture's format and size, read without unpacking it. */
export const headerOf = async (file: Blob): Promise<ReturnType<typeof imageDimensionsFromData>> =>
  imageDimensionsFromData(new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer()));

export function toBase64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve((reader.result as string).replace(/^[^,]*,/, ''));
    };
    reader.onerror = () => {
      reject(new Error('The picture could not be encoded.'));
    };
    reader.readAsDataURL(blob);
  });
}

/** Uses the bitmap up, and gives base 64. A JPEG cannot be clear, and is white there. */
export async function encode(bitmap: ImageBitmap, type: 'image/webp' | 'image/jpeg'): Promise<string> {
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  const ctx = canvas.getContext('2d');
  if (ctx && type === 'image/jpeg') {
    ctx.fillStyle = 'white';
    ctx.fillRect(0, 0, canvas.width, canvas.height);
  }
  ctx?.drawImage(bitmap, 0, 0);
  bitmap.close();
  return toBase64(await canvas.convertToBlob({ type, quality: 0.9 }));
}

/** The picture as a smaller WebP, in base 64. It is decoded here, in the sandbox. */
async function shrink(file: File, longest: number): Promise<string> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Error(`${file.name} is over the limit of ${MOST_MEGABYTES} MB for a picture.`);
  const refuse = (): never => {
    throw new Error(`${file.name} cannot be read as a picture. PNG, JPEG, WebP, GIF and AVIF all work.`);
  };
  const excess = excessOf((await headerOf(file)) ?? refuse());
  if (excess !== null) throw new Error(`${file.name} is ${excess}.`);
  const { bitmap } = await decode(file, longest).catch(refuse);
  return encode(bitmap, 'image/webp');
}

/** Adds a picture to the campaign, and gives its name. */
export const addPictureFile = async (file: File, longest: number): Promise<string> =>
  ask('picture.add', { webp: await shrink(file, longest) });

/** The same, for the library. */
export const keepPictureFile = async (file: File, longest: number): Promise<string> =>
  ask('picture.keep', { webp: await shrink(file, longest) });
