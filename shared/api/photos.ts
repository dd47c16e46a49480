import { z } from 'zod';
import type { Result } from '../result';
import { name } from '../schemas';
import { nothing, takes } from './request';

const photo = z.object({ name, png: z.base64().max(100_000_000) });

/** A picture for the players, and what its file would be called. */
export type Photo = z.infer<typeof photo>;

export const PHOTOS_REQUESTS = {
  /** What the TV shows, or would if it were on. */
  'photo.of-tv': takes(nothing, { queue: 'background' }).gives<Result<Photo>>(),
  'photo.of-night': takes(z.object({ night: z.iso.date() }), { queue: 'background' }).gives<Result<Photo>>(),
  'photo.copy': takes(photo).gives(),
  /** Reply: where it was saved; null if the dialog was cancelled. */
  'photo.save': takes(photo).gives<string | null>(),
};
