import { z } from 'zod';
import type { GridMap } from '../maps';
import type { Result } from '../result';
import { takes } from './request';

export const MAPS_REQUESTS = {
  /** Keeps a WebP file, given in base 64, in the library. */
  'picture.keep': takes(z.object({ webp: z.base64().max(40_000_000) })).gives<string>(),
  /** Reads a Universal VTT file for a preview, and changes nothing. */
  'map.read': takes(z.object({ path: z.string().min(1).max(4096) })).gives<Result<GridMap>>(),
};
