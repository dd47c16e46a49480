const buffers = new Map<string, ArrayBuffer>();

/**
 * Four bytes of zeroes for each pixel. The memory is used again by the next to ask for the same name, since new maps
 * for every tile would keep the garbage collector busy.
 */
export function sheet<Values extends Float32Array | Int32Array>(
  name: string,
  Kind: new (buffer: ArrayBuffer, offset: number, length: number) => Values,
  pixels: number,
): Values {
  let buffer = buffers.get(name);
  if (!buffer || buffer.byteLength < 4 * pixels) buffers.set(name, (buffer = new ArrayBuffer(6 * pixels)));
  const values = new Kind(buffer, 0, pixels);
  values.fill(0);
  return values;
}
