import type { Exported, LibraryCounts } from '#shared/api/archive';
import { messageOf } from '#shared/result';
import { writeDurably } from '../durable-file';
import type { Store } from '../store';
import { explaining } from './disk-faults';
import { FORMAT } from '../format';
import { APP, checksum, jsonBytes, LIMITS, MANIFEST, NO_LIBRARY, tally, type Files, type Manifest } from './format';
import { gatherCampaign, type Gathered } from './gather';
import { unzip, zip } from './zip';

/** Gives the library's files that go with these of a campaign. */
export type GatherLibrary = (campaign: Files) => Promise<Gathered & { counts: LibraryCounts }>;

const noLibrary: GatherLibrary = () => Promise.resolve({ files: new Map(), leftOut: [], counts: NO_LIBRARY });

/** Writes a campaign as one file. Damaged games and pictures are left out, and named in `problems`. */
export async function exportCampaign(
  store: Store,
  id: string,
  file: string,
  { limits = LIMITS, gatherLibrary = noLibrary } = {},
): Promise<Exported> {
  const campaign = await gatherCampaign(store, id, { isForOthers: true });
  const library = await gatherLibrary(campaign.files);
  const files = new Map([...campaign.files, ...library.files]);
  const leftOut = [...campaign.leftOut, ...library.leftOut];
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
  return { file, ...tally(files), library: library.counts, problems: leftOut.map(({ why }) => why) };
}
