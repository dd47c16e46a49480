export const PICTURE_SCHEME = 'picture';

/** Where a window finds a picture, whether it is the open campaign's or the library's. */
export const pictureUrl = (picture: string): string => `${PICTURE_SCHEME}://campaign/${picture}`;

const PICTURE_NAMES = /(?<=")[0-9a-f]{64}\.webp(?=")/g;

/** The pictures named anywhere in some data, or in its JSON text, each once. */
export const picturesIn = (data: unknown): string[] => [
  ...new Set((typeof data === 'string' ? data : JSON.stringify(data ?? null)).match(PICTURE_NAMES)),
];
