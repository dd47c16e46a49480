import { excessOf, MAP_LIMITS, PICTURE_FORMAT_NAMES, PICTURE_FORMATS, type GridMap } from '#shared/maps';
import type { Size } from '../../../board/camera';
import { decode, type Decoded } from '../../../board/maps/decode';
import { inWorker } from '../../../board/maps/in-worker';
import { fromBase64 } from '@exodus/bytes/base64.js';
import { headerOf, toBase64 } from '../../shell/picture-file';
import { ask, bridge } from '../../shell/client';
import EncodeWorker from './encode.worker?worker';
import type { Corners } from './perspective';

export const PICTURE_FILES = 'image/*';
export const MAP_FILES = `${PICTURE_FILES},.dd2vtt,.df2vtt,.uvtt`;

const PREVIEW_PIXELS = 2560;

/** A picture that is not yet kept, with a small copy to show. */
export interface Source extends Decoded {
  file: Blob;
}

/** Failures are sentences about "it", for the caller to put the file's name to. */
export async function openPicture(file: Blob): Promise<Source> {
  if (file.size > MAP_LIMITS.megabytes * 2 ** 20)
    throw new Error(`It is over the limit of ${MAP_LIMITS.megabytes} MB.`);
  const header = await headerOf(file);
  if (!header) throw new Error(`It is not a ${PICTURE_FORMAT_NAMES} picture, nor a Universal VTT map.`);
  if (!PICTURE_FORMATS.some((format) => format === header.type)) {
    throw new Error(`It is in the ${header.type.toUpperCase()} format. Save it as a ${PICTURE_FORMAT_NAMES} first.`);
  }
  const excess = excessOf(header);
  if (excess !== null) throw new Error(`It is ${excess}.`);
  const decoded = await decode(file, PREVIEW_PIXELS).catch(() => {
    throw new Error('The picture is damaged or cut short.');
  });
  return { ...decoded, file };
}

export const isNamedAsGridMap = (name: string): boolean => /\.(dd2|df2|u)vtt$/i.test(name);

/** The content decides whether it is a picture, and not the file's name. */
export const isGridMap = async (file: File): Promise<boolean> =>
  !(await headerOf(file)) && (isNamedAsGridMap(file.name) || /^\s*\{/.test(await file.slice(0, 100).text()));

export async function openGridMap(file: File): Promise<{ map: GridMap; source: Source | null }> {
  const path = bridge.pathOf(file);
  if (path === '') throw new Error('Save it to a folder first, and choose it from there.');
  const read = await ask('map.read', { path });
  if (!read.ok) throw new Error(read.error);
  const { picture } = read.value;
  return {
    map: { ...read.value, picture: null },
    source: picture === null ? null : await openPicture(new Blob([fromBase64(picture)])),
  };
}

/** Keeps what lies between the corners in the library, in the table's shape, and gives its name. */
export async function keepPicture(
  { file }: Source,
  corners: Corners,
  table: Size,
  signal: AbortSignal,
): Promise<string> {
  const webp = await inWorker<Blob>(new EncodeWorker(), { file, corners, table }, signal);
  return ask('picture.keep', { webp: await toBase64(webp) });
}
