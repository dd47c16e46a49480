import { readFile } from 'node:fs/promises';
import { protocol, type Session } from 'electron';
import { isMaskedPicture, PICTURE_SCHEME } from '#shared/pictures';

/** Gives the file of a picture, or null if it may not be had. */
export type Locate = (picture: string) => Promise<string | null> | null;

/** Lets the windows fetch a map, to unpack it in a worker. It must be called before the app is ready. */
export function registerPictures(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: PICTURE_SCHEME, privileges: { supportFetchAPI: true, corsEnabled: true } },
  ]);
}

export function servePictures(session: Session, locate: Locate): void {
  session.protocol.handle(PICTURE_SCHEME, async ({ url }) => {
    const picture = url.slice(url.lastIndexOf('/') + 1);
    const file = await locate(picture);
    const bytes = file === null ? null : await readFile(file).catch(() => null);
    return bytes
      ? new Response(bytes, { headers: { 'content-type': isMaskedPicture(picture) ? 'image/jpeg' : 'image/webp' } })
      : new Response(null, { status: 404 });
  });
}
