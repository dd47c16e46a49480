import { z } from 'zod';
import { coordinate, point } from '../schemas';
import { LOUDEST, SOUND_STATES, USUAL_VOLUME } from '../sound';
import { FRAMINGS, QUARTER_TURNS, SCREEN_WIDTH_CM, TEXT_SIZES, WIDEST_MARGIN } from './terms';

export const box = z.object({ left: coordinate, top: coordinate, right: coordinate, bottom: coordinate });

export const preferences = z.object({
  framing: z.enum(FRAMINGS),
  margin: z.int().min(0).max(WIDEST_MARGIN),
  textSize: z.enum(TEXT_SIZES),
  reducedMotion: z.boolean(),
  /** Lengths are shown and typed in inches, on both screens and in print. */
  inches: z.boolean().optional(),
  sound: z.enum(SOUND_STATES).default('off'),
  volume: z.int().min(0).max(LOUDEST).default(USUAL_VOLUME),
});
export type Preferences = z.infer<typeof preferences>;

/** How one display is set up to lie under miniatures. */
export const flat = z.object({
  /** The real width of its picture, which no change of scale factor alters. Null until it is calibrated. */
  widthCm: z.number().min(SCREEN_WIDTH_CM.least).max(SCREEN_WIDTH_CM.most).nullable(),
  on: z.boolean(),
  locked: z.boolean(),
  turns: z.literal(QUARTER_TURNS),
  centre: point.nullable(),
});
export type Flat = z.infer<typeof flat>;
