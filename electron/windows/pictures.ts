import { readFile } from 'node:fs/promises';
import type { Session } from 'electron';
import { PICTURE_SCHEME } from '#shared/pictures';

/** Gives the file of a picture, or null if it may not be had. */
export type Locate = (picture: string) => Promise<string | null> | null;

export function servePictures(session: Session, locate: Locate): void {
  session.protocol.handle(PICTURE_SCHEME, async ({ url }) => {
    const file = await locate(url.slice(url.lastIndexOf('/') + 1));
    const bytes = file === null ? null : await readFile(file).catch(() => null);
    return bytes
      ? new Response(bytes, { headers: { 'content-type': 'image/webp' } })
      : new Response(null, { status: 404 });
  });
}
