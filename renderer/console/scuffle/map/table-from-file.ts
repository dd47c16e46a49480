import type { Table } from '#shared/battle/model';
import { TABLE_SIDE } from '#shared/battle/terrain/limits';
import { hundredths } from '#shared/hundredths';
import { wallsOf } from '../../scenario/map/lay-map';
import { isGridMap, keepPicture, openGridMap, openPicture } from '../../scenario/map/map-file';
import { WHOLE } from '../../scenario/map/perspective';

/** Nothing is measured in a scuffle, so these only set how large the markers are. In centimetres. */
const SQUARE = 5;
const PICTURE_SIDE = 90;

/** A picture or a Universal VTT map as a table. Furniture is left out, so that it splits no room. */
export async function tableFromFile(file: File, signal: AbortSignal): Promise<Table> {
  const { map, source } = (await isGridMap(file)) ? await openGridMap(file) : { source: await openPicture(file) };
  const [across, down] = map?.squares ?? [source?.width ?? 1, source?.height ?? 1];
  const longer = Math.max(across, down);
  const square = map ? Math.min(SQUARE, TABLE_SIDE.most / longer) : PICTURE_SIDE / longer;
  const size = { width: Math.max(1, hundredths(across * square)), height: Math.max(1, hundredths(down * square)) };
  const walls = map ? wallsOf(map, { square, withObjects: false, windows: new Set() }, 'm') : [];
  const ground = source ? { picture: await keepPicture(source, WHOLE, size, signal) } : { look: 'deck' as const };
  return { ...size, terrain: [], walls, ...ground };
}
