import type { Point, Segment } from './geometry/points';
import { grouped } from './words';

/** docs/guide/maps.md states these. */
export const MAP_LIMITS = {
  megabytes: 256,
  segments: 50_000,
  /** The largest canvas that Chromium draws. */
  pixelsASide: 16_384,
  pixels: 150_000_000,
};

export const PICTURE_FORMATS = ['png', 'jpeg', 'webp', 'gif', 'avif'] as const;
export const PICTURE_FORMAT_NAMES = 'PNG, JPEG, WebP, GIF or AVIF';

/** Why a picture of this size cannot be had, to follow "is". */
export function excessOf({ width, height }: { width: number; height: number }): string | null {
  const { pixelsASide, pixels } = MAP_LIMITS;
  if (Math.max(width, height) <= pixelsASide && width * height <= pixels) return null;
  return `${grouped(width)} × ${grouped(height)} pixels; the limit is ${grouped(pixelsASide)} a side and ${pixels / 1e6} million in all`;
}

/** A Universal VTT map, all in squares from the picture's top left. */
export interface GridMap {
  squares: Point;
  walls: Point[][];
  /** The outlines of furniture, pillars and the like. */
  objects: Point[][];
  /** One that is `open` may be a window: the format has only `closed: false` for both. */
  doors: { ends: Segment; open: boolean }[];
  /** In base 64. */
  picture: string | null;
  notices: string[];
}
