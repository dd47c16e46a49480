import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from '@zip.js/zip.js';
import { temporaryFolder } from '../../testing/folder';
import { exportCampaign } from '../export';
import { randomCampaign } from './campaigns';

/** Zips `[name, content, options]` triples as another program might, names that no zip should have included. */
export async function zipped(entries) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  // The library refuses some names, so each goes in as a stand-in of the same length and is put right afterwards.
  const standIns = entries.map(([name], index) => `~${index}~`.padEnd(Buffer.byteLength(name), '#'));
  for (const [index, [, content, options]] of entries.entries()) {
    const reader = new Uint8ArrayReader(new Uint8Array(Buffer.from(content)));
    await writer.add(standIns[index], reader, { useUnicodeFileNames: true, ...options });
  }
  const bytes = Buffer.from(await writer.close());
  for (const [index, standIn] of standIns.entries()) {
    for (const at of [bytes.indexOf(standIn), bytes.lastIndexOf(standIn)]) bytes.write(entries[index][0], at);
  }
  return bytes;
}

/** A real export of a battle, a scuffle and a picture: its bytes, and its files by name. */
export async function sampleArchive() {
  const folder = temporaryFolder();
  const store = folder.store();
  const file = join(folder.root, 'sample.sorcampaign');
  await exportCampaign(store, await randomCampaign(store, 7, { name: 'Tolliver' }), file);
  const bytes = readFileSync(file);
  const files = {};
  for (const entry of await new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes))).getEntries()) {
    files[entry.filename] = Buffer.from(await entry.arrayBuffer());
  }
  return { bytes, files };
}

/** The files with a manifest that vouches for them, so that a fault gets past the checksums. */
export function vouchedFor({ 'manifest.json': manifest, ...files }) {
  const listed = Object.entries(files).map(([path, content]) => ({
    path,
    size: Buffer.byteLength(content),
    sha256: createHash('sha256').update(content).digest('hex'),
  }));
  return { 'manifest.json': JSON.stringify({ ...JSON.parse(manifest), files: listed }), ...files };
}
