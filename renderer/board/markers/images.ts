/** Must exceed what a board shows at once, or images in use would be evicted and reloaded forever. */
const MOST_KEPT = 512;
const RETRY_MS = 1000;

const images = new Map<string, HTMLImageElement>();

/** Sends `load` when an image that was asked for can be drawn. */
export const imageLoads = new EventTarget();

function load(url: string): HTMLImageElement {
  const image = new Image();
  image.addEventListener('load', () => imageLoads.dispatchEvent(new Event('load')));
  // The TV is refused a picture that it asks for just as it goes black, and must be able to ask again.
  image.addEventListener('error', () => setTimeout(() => images.delete(url), RETRY_MS));
  image.src = url;
  return image;
}

/** Null while the image is loading, and if it is missing or broken. */
export function imageAt(url: string): HTMLImageElement | null {
  const image = images.get(url) ?? load(url);
  // A map keeps its order, so this leaves the least recently used first.
  images.delete(url);
  images.set(url, image);
  const [oldest] = images.keys();
  if (images.size > MOST_KEPT && oldest !== undefined) images.delete(oldest);
  return image.complete && image.naturalWidth > 0 ? image : null;
}

export function forgetImages(): void {
  images.clear();
}
