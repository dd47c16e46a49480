import type { GameRegistry } from '../../games/kind';
import { hashOf } from '../hash';
import { checkContent, readManifest } from './contents';
import { CAMPAIGN, LIMITS, MANIFEST, type Files, type Manifest } from './format';
import { byPath, refuseUnknownFiles } from './paths';
import { quoted, unzip } from './zip';

const AGAIN = 'Export the campaign again.';

/** Checks all of an archive, the cheapest checks first. Throws with the first fault, in a sentence. */
export async function readArchive(
  games: GameRegistry,
  bytes: Uint8Array,
  limits = LIMITS,
): Promise<{ manifest: Manifest; files: Files }> {
  const packed = byPath(await unzip(bytes, limits));
  const unpack = (path: string): Promise<Uint8Array> => {
    const entry = packed.get(path);
    if (!entry) throw new Error(`${quoted(path)} is missing from it. ${AGAIN}`);
    return entry.unpack();
  };
  // The manifest comes first: a newer format may well hold files that this one does not know.
  const manifest = readManifest(await unpack(MANIFEST));
  refuseUnknownFiles(packed);
  const listed = new Set(manifest.files.map(({ path }) => path));
  if (listed.size < manifest.files.length || listed.has(MANIFEST)) {
    throw new Error(`Its manifest lists a file twice, or lists itself. ${AGAIN}`);
  }
  const unlisted = [...packed.keys(), CAMPAIGN].find((path) => path !== MANIFEST && !listed.has(path));
  if (unlisted) throw new Error(`Its manifest does not list ${quoted(unlisted)}. ${AGAIN}`);

  const files: Files = new Map();
  for (const { path, size, sha256 } of manifest.files) {
    const content = await unpack(path);
    if (content.length !== size || hashOf(content) !== sha256) {
      throw new Error(`${path} in it does not match its checksum: it was changed or damaged after export. ${AGAIN}`);
    }
    checkContent(games, path, content);
    files.set(path, content);
  }
  return { manifest, files };
}
