import type { Exported } from '#shared/api/archive';
import { messageOf } from '#shared/result';
import { writeDurably } from '../durable-file';
import type { Store } from '../store';
import { explaining } from './disk-faults';
import { FORMAT } from '../format';
import { APP, checksum, jsonBytes, LIMITS, MANIFEST, tally, type Manifest } from './format';
import { gatherCampaign } from './gather';
import { unzip, zip } from './zip';

/** Writes a campaign as one file. Damaged games and pictures are left out, and named in `problems`. */
export async function exportCampaign(store: Store, id: string, file: string, limits = LIMITS): Promise<Exported> {
  const { files, leftOut } = await gatherCampaign(store, id);
  const manifest: Manifest = {
    app: APP,
    format: FORMAT,
    campaign: id,
    exportedAt: new Date().toISOString(),
    files: [...files].map(([path, bytes]) => ({ path, size: bytes.length, sha256: checksum(bytes) })),
    leftOut: leftOut.map(({ path }) => path),
  };
  const archive = await zip(new Map([[MANIFEST, jsonBytes(manifest)], ...files]));
  // Better to hear of a limit now than on the day that the file is needed.
  await unzip(archive, limits).catch((cause: unknown) => {
    throw new Error(`The campaign is too large for one file. ${messageOf(cause)} Copy its folder instead.`, { cause });
  });
  await writeDurably(file, archive).catch(explaining(`${file} cannot be written`, 'Export to another place.'));
  return { file, ...tally(files), problems: leftOut.map(({ why }) => why) };
}
