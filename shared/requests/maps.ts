import { z } from 'zod';
import type { GridMap } from '../maps';
import type { Result } from '../result';

export const MAPS_REQUESTS = {
  /** Keeps a WebP file, given in base 64, in the library. */
  'picture.keep': z.object({ webp: z.base64().max(40_000_000) }),
  /** Reads a Universal VTT file for a preview, and changes nothing. */
  'map.read': z.object({ path: z.string().min(1).max(4096) }),
};

export interface MapsReplies {
  'picture.keep': string;
  'map.read': Result<GridMap>;
}
