/** Null if the bytes are not in that encoding, or it is unknown. */
export function decodeAs(encoding: string, bytes: Uint8Array): string | null {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it is read as a stream, some versions of Node take windows-1252 for Latin-1, and lose its dashes and quotes.
    return decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
  } catch {
    return null;
  }
}

/** What a byte-order mark says, if there is one for UTF-16. */
export function markedUtf16(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  return bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : null;
}

/** Text as editors save it: UTF-8 with or without a byte-order mark, UTF-16 with one, or Windows' old Western code page. */
export const decode = (bytes: Uint8Array): string =>
  decodeAs(markedUtf16(bytes) ?? 'utf-8', bytes) ?? decodeAs('windows-1252', bytes) ?? '';
