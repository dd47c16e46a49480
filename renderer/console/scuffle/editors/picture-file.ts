import { ask } from '../../shell/client';

const MOST_MEGABYTES = 100;

/** The longest side that is kept, in pixels. */
export const LONGEST = { portrait: 512, backdrop: 2560 };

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

/** The picture as a smaller WebP, in base 64. It is decoded here, in the sandbox. */
async function shrink(file: File, longest: number): Promise<string> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Error(`${file.name} is over the limit of ${MOST_MEGABYTES} MB for a picture.`);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} cannot be read as a picture. PNG, JPEG, WebP, GIF and AVIF all work.`);
  });
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const pen = canvas.getContext('2d');
  if (pen) pen.imageSmoothingQuality = 'high';
  pen?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return toBase64(await canvas.convertToBlob({ type: 'image/webp', quality: 0.9 }));
}

/** Adds a picture to the campaign, and gives its name. */
export const addPictureFile = async (file: File, longest: number): Promise<string> =>
  ask('picture.add', { webp: await shrink(file, longest) });

/** The same, for the library. */
export const keepPictureFile = async (file: File, longest: number): Promise<string> =>
  ask('picture.keep', { webp: await shrink(file, longest) });
