import ExifReader from 'exifreader';

/** A WebP says in one bit of this byte that it has EXIF. */
const FLAGS_AT = 20;
const HAS_EXIF = 0x08;

/** For each EXIF orientation from 2 to 8, where the stored picture's x and y axes point when it is upright. */
const AXES: Partial<Record<number, [number, number, number, number]>> = {
  2: [-1, 0, 0, 1],
  3: [-1, 0, 0, -1],
  4: [1, 0, 0, -1],
  5: [0, 1, 1, 0],
  6: [0, 1, -1, 0],
  7: [0, -1, -1, 0],
  8: [0, -1, 1, 0],
};

/** Unpacks a picture the way up that it was taken. Chromium sees to that itself for every format but WebP. */
export async function uprightBitmap(file: Blob): Promise<ImageBitmap> {
  const head = new Uint8Array(await file.slice(0, FLAGS_AT + 1).arrayBuffer());
  const flags = head[FLAGS_AT] ?? 0;
  if (String.fromCharCode(...head.subarray(8, 16)) !== 'WEBPVP8X' || !(flags & HAS_EXIF))
    return createImageBitmap(file);

  // With the bit cleared, a Chromium that learns to turn a WebP will not turn it a second time.
  head[FLAGS_AT] = flags & ~HAS_EXIF;
  const stored = await createImageBitmap(new Blob([head, file.slice(head.length)]));
  const axes =
    AXES[Number(ExifReader.load(await file.arrayBuffer(), { includeTags: { exif: true } }).Orientation?.value)];
  if (!axes) return stored;
  const [width, height] = axes[0] === 0 ? [stored.height, stored.width] : [stored.width, stored.height];
  const canvas = new OffscreenCanvas(width, height);
  const ctx = canvas.getContext('2d', { willReadFrequently: true });
  ctx?.setTransform(...axes, width / 2, height / 2);
  ctx?.drawImage(stored, -stored.width / 2, -stored.height / 2);
  stored.close();
  return canvas.transferToImageBitmap();
}
