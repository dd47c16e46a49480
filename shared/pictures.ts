export const PICTURE_SCHEME = 'picture';

/** Where a window finds one of the open campaign's pictures. */
export const pictureUrl = (picture: string): string => `${PICTURE_SCHEME}://campaign/${picture}`;
