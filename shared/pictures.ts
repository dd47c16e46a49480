export const PICTURE_SCHEME = 'picture';

let folder = `${PICTURE_SCHEME}://campaign`;

/** For a phone, whose pictures come from the app's address. */
export function findPicturesIn(url: string): void {
  folder = url;
}

/** Where a window finds a picture, whether it is the open campaign's or the library's. */
export const pictureUrl = (picture: string): string => `${folder}/${picture}`;

/** A masked picture is made while the players wait, so it is a JPEG, which is far quicker to pack than a WebP. */
export const isMaskedPicture = (picture: string): boolean => /^[0-9a-f]{64}\.masked\.jpg$/.test(picture);

const PICTURE_NAMES = /(?<=")[0-9a-f]{64}\.(?:webp|masked\.jpg)(?=")/g;

/** The pictures named anywhere in some data, or in its JSON text, each once. */
export const picturesIn = (data: unknown): string[] => [
  ...new Set((typeof data === 'string' ? data : JSON.stringify(data ?? null)).match(PICTURE_NAMES)),
];
