import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserWindow } from 'electron';
import { isMaskedPicture } from '#shared/pictures';
import { maskingOf } from '../engine/masked-pictures';
import { MASKED_PICTURES } from '../storage/layout';
import type { Masker } from './masker';

/** Finds a masked picture's file, and has it made if need be. Files outlast a restart, as a frozen TV does. */
export function maskedPicturesIn(root: string, console: BrowserWindow): (picture: string) => Promise<string | null> {
  const folder = join(root, MASKED_PICTURES);
  let masker: Promise<Masker> | undefined;
  return async (picture) => {
    if (!isMaskedPicture(picture)) return null;
    if (existsSync(join(folder, picture))) return join(folder, picture);
    const masking = maskingOf(picture);
    if (!masking) return null;
    masker ??= import('./masker').then(({ Masker }) => new Masker(console.webContents, folder));
    return (await masker).fileOf(picture, masking);
  };
}
