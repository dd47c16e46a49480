import { z } from 'zod';

export const MAPS_REQUESTS = {
  /** Keeps a WebP file, given in base 64, in the library. */
  'picture.keep': z.object({ webp: z.base64().max(40_000_000) }),
};

export interface MapsReplies {
  'picture.keep': string;
}
