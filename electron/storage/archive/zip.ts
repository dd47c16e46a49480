import type { Entry, FileEntry } from '@zip.js/zip.js';
import { megabytes, type Files, type Limits } from './format';

/** Loaded on first use, so that start-up does not pay for it. This build leaves compression to the platform. */
const library = () => import('@zip.js/zip.js/lib/zip-core-native.js');

export interface Packed {
  /** As the zip has it: not to be trusted. */
  name: string;
  unpack: () => Promise<Uint8Array>;
}

/** Someone else's text, short and printable enough for a message. */
export const quoted = (name: string): string =>
  `“${name.slice(0, 100).replace(/\p{C}/gu, '?')}${name.length > 100 ? '…' : ''}”`;

export async function zip(files: Files): Promise<Uint8Array> {
  const { ZipWriter, Uint8ArrayReader, Uint8ArrayWriter } = await library();
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [path, bytes] of files) {
    await writer.add(path, new Uint8ArrayReader(bytes), path.endsWith('.webp') ? { level: 0 } : {});
  }
  return writer.close();
}

/** The declared size is all the room that an entry gets, so one that lies is stopped at its first byte too many. */
async function unpack(entry: FileEntry): Promise<Uint8Array> {
  const bytes = new Uint8Array(entry.uncompressedSize);
  let filled = 0;
  const write = (chunk: Uint8Array): void => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  try {
    await entry.getData(new WritableStream({ write }));
  } catch (cause) {
    throw new Error(`${quoted(entry.filename)} in it is damaged. Copy or export the campaign again.`, {
      cause,
    });
  }
  return bytes.subarray(0, filled);
}

async function entriesOf(bytes: Uint8Array, most: number): Promise<Entry[]> {
  const { ZipReader, Uint8ArrayReader } = await library();
  // Names are judged by the caller, which can say which one is wrong.
  const options = { useWebWorkers: false, checkCrc32: true, filenameValidation: 'tolerant' } as const;
  const entries: Entry[] = [];
  try {
    for await (const entry of new ZipReader(new Uint8ArrayReader(bytes), options).getEntriesGenerator()) {
      if (entries.push(entry) > most) break;
    }
  } catch (cause) {
    throw new Error('It is not an exported campaign, or it was cut short or damaged. Copy or export it again.', {
      cause,
    });
  }
  return entries;
}

/** The files in a zip, none of them unpacked yet. Throws if there are too many, too large, or not plain files. */
export async function unzip(bytes: Uint8Array, limits: Limits): Promise<Packed[]> {
  const entries = await entriesOf(bytes, limits.entries);
  if (entries.length > limits.entries) throw new Error(`It holds more than the limit of ${limits.entries} files.`);
  for (const { filename, symlink, encrypted, uncompressedSize: size } of entries) {
    if (symlink) throw new Error(`${quoted(filename)} in it is a link to somewhere else, which no campaign has.`);
    if (encrypted) throw new Error('It is locked with a password. Unzip it, and zip it again without one.');
    if (size > limits.file) {
      throw new Error(
        `${quoted(filename)} in it is ${megabytes(size)}; the limit is ${megabytes(limits.file)} a file.`,
      );
    }
  }
  const total = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (total > limits.unpacked) {
    throw new Error(`It unpacks to ${megabytes(total)}; the limit is ${megabytes(limits.unpacked)}.`);
  }
  return entries.flatMap((entry) => (entry.directory ? [] : [{ name: entry.filename, unpack: () => unpack(entry) }]));
}
