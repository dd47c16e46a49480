// Large pictures go on canvases. For an <img>, Chromium decodes a new copy each time that the page comes back to it, and
// keeps them all: 29 MB for every reading of the manual.

/** Gives the canvas the picture and its size, and frees the picture. */
export function transfer(picture: ImageBitmap, canvas: HTMLCanvasElement): void {
  if (canvas.width !== picture.width || canvas.height !== picture.height) {
    [canvas.width, canvas.height] = [picture.width, picture.height];
  }
  canvas.getContext('2d')?.drawImage(picture, 0, 0);
  picture.close();
}

/** Scales the picture down if it is more than `widest` pixels across. Rejects if it cannot be loaded. */
export async function paintPicture(url: string, canvas: HTMLCanvasElement, widest = Infinity): Promise<void> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.addEventListener('load', resolve);
    image.addEventListener('error', () => reject(new Error('A picture could not be loaded.')));
    image.src = url;
  });
  if (!canvas.isConnected) return;
  const resizeWidth = Math.min(image.naturalWidth, Math.ceil(widest));
  transfer(await createImageBitmap(image, { resizeWidth, resizeQuality: 'high' }), canvas);
}
