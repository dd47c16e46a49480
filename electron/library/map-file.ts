import { readFile, stat } from 'node:fs/promises';
import { MAP_LIMITS, type GridMap } from '#shared/maps';
import { fail, messageOf, ok, type Result } from '#shared/result';

export async function readMapFile(path: string): Promise<Result<GridMap>> {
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
      picture: picture && Buffer.from(picture.bytes).toString('base64'),
      notices: findings.map(({ message }) => message),
    });
  } catch (error) {
    return fail(messageOf(error));
  }
}
