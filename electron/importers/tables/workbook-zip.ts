import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import { grouped } from '#shared/words';
import { Unreadable } from '../findings';
import { LIMITS, MB } from '../limits';

/** The XML files in an xlsx or ods file. hucre would unpack gigabytes, and would not notice damage. */
export async function unpackXml(bytes: Uint8Array): Promise<Map<string, Uint8Array>> {
  const zip = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false, checkCrc32: true });
  const tooLarge = new Unreadable(`It unpacks to more than the limit of ${LIMITS.unpackedBytes / MB} MB.`);
  const parts = new Map<string, Uint8Array>();
  let room = LIMITS.unpackedBytes;
  let seen = 0;
  for await (const entry of zip.getEntriesGenerator()) {
    if (++seen > LIMITS.workbookParts) {
      throw new Unreadable(`It holds more than the limit of ${grouped(LIMITS.workbookParts)} parts.`);
    }
    if (entry.directory || !/\.(xml|rels)$/.test(entry.filename)) continue;
    const chunks: Uint8Array[] = [];
    // Counted as it arrives, since the declared size may be false.
    const write = (chunk: Uint8Array): void => {
      room -= chunk.length;
      if (room < 0) throw tooLarge;
      chunks.push(chunk);
    };
    if (entry.uncompressedSize > room) throw tooLarge;
    await entry.getData(new WritableStream({ write }));
    parts.set(entry.filename, Buffer.concat(chunks));
  }
  return parts;
}

/** An uncompressed zip of the checked parts, so that hucre never opens the rest. */
export async function repack(parts: Map<string, Uint8Array>): Promise<Uint8Array> {
  const options = { useWebWorkers: false, level: 0, dataDescriptor: false, zip64: false };
  const zip = new ZipWriter(new Uint8ArrayWriter(), options);
  for (const [path, xml] of parts) await zip.add(path, new Uint8ArrayReader(xml));
  return zip.close();
}
