import type { SideColours } from '#shared/battle/side-colours';
import type { Side } from '#shared/battle/terms';
import { liveryOf } from './livery';
import { unitSprite, type Troop } from './paint';
import { canvasOf } from './sprites';

const MOST_KEPT = 300;

const urls = new Map<string, string>();

/** A unit on its base, as an image's URL. A canvas in the page would be blended anew for every frame. */
export function portraitOf(troop: Troop, side: Side, colours: SideColours, pixels: number): string {
  const sprite = unitSprite(troop, liveryOf(side, colours), 0);
  const key = `${sprite.key} ${pixels}`;
  const url = urls.get(key) ?? canvasOf(sprite, pixels / Math.max(sprite.width, sprite.height)).toDataURL();
  if (urls.size >= MOST_KEPT) urls.clear();
  urls.set(key, url);
  return url;
}
