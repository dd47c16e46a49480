import { readFile, stat } from 'node:fs/promises';
import type { Handlers } from '#shared/ipc';
import { MAP_LIMITS, type GridMap } from '#shared/maps';
import type { MapsReplies } from '#shared/requests/maps';
import { fail, messageOf, ok, type Result } from '#shared/result';
import type { Desk } from '../desk/desk';
import { addLibraryPicture } from '../saves/library/pictures';

async function readMapFile(path: string): Promise<Result<GridMap>> {
  const found = await stat(path).catch(() => null);
  if (!found?.isFile()) return fail('There is no such file.');
  if (found.size === 0) return fail('It is empty.');
  if (found.size > MAP_LIMITS.megabytes * 2 ** 20) return fail(`It is over the limit of ${MAP_LIMITS.megabytes} MB.`);
  const { readMap } = await import('../importers/maps/universal-vtt');
  try {
    const { squares, walls, firstObject, doors, picture, findings } = readMap(await readFile(path));
    return ok({
      squares,
      walls: walls.slice(0, firstObject),
      objects: walls.slice(firstObject),
      doors,
      // A copy, since a small Buffer is a window on memory that holds other things.
      picture: picture && new Uint8Array(picture.bytes),
      notices: findings.map(({ message }) => message),
    });
  } catch (error) {
    return fail(messageOf(error));
  }
}

export function mapsHandlers(desk: Desk): Pick<Handlers, keyof MapsReplies> {
  return {
    'picture.keep': ({ webp }) => addLibraryPicture(desk.store, Buffer.from(webp, 'base64')),
    'map.read': ({ path }) => readMapFile(path),
  };
}
