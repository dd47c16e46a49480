import { MANIFEST, roleOf } from './format';
import { quoted, type Packed } from './zip';

const LEAVES_THE_FOLDER = /^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i;
/** Folders, and what macOS and Windows leave in one that has been looked at. */
const LITTER = /\/$|(^|\/)(__MACOSX\/|(\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)$)/i;

/** An archive's files by their paths from its manifest, however it has been unzipped and zipped again. */
export function byPath(entries: Packed[]): Map<string, Packed> {
  const all = entries.map((entry) => ({ entry, path: entry.name.replaceAll('\\', '/').replace(/^(\.\/)+/, '') }));
  const leaving = all.find(({ path }) => LEAVES_THE_FOLDER.test(path));
  if (leaving) throw new Error(`${quoted(leaving.entry.name)} in it would lead out of the campaign’s folder.`);

  const files = all.filter(({ path }) => path !== '' && !LITTER.test(path));
  const manifests = new Set(files.map(({ path }) => path).filter((path) => `/${path}`.endsWith(`/${MANIFEST}`)));
  const [manifest] = manifests;
  if (manifest === undefined) {
    throw new Error(`It has no ${MANIFEST}, so it is not an exported campaign. Choose a file made by Export.`);
  }
  if (manifests.size > 1) throw new Error('It holds more than one campaign. Zip and import each by itself.');

  const wrapper = manifest.slice(0, -MANIFEST.length);
  const found = new Map<string, Packed>();
  for (const { entry, path } of files) {
    const inner = path.startsWith(wrapper) ? path.slice(wrapper.length) : `../${path}`;
    if (found.has(inner)) throw new Error(`It holds ${quoted(inner)} twice. Export the campaign again.`);
    found.set(inner, entry);
  }
  return found;
}

export function refuseUnknownFiles(files: Map<string, Packed>): void {
  for (const [path, { name }] of files) {
    if (path === MANIFEST || roleOf(path)) continue;
    throw new Error(`${quoted(name)} in it is no part of a campaign. Take it out, or export the campaign again.`);
  }
}
