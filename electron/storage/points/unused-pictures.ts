import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { namesIn, readBytes } from '../durable-file';
import { fileIn, OPPONENTS, picturesFolder, SET_ASIDE, TV_SETTINGS, workAt, workOf } from '../layout';
import { pictureNamed, picturesMentioned, picturesNeededBy } from './point';
import type { RestorePoints } from './restore-points';

/** A picture is added before whatever names it is saved, and that form may stay open for a while. */
const GRACE_MS = 24 * 60 * 60 * 1000;

/** The files outside restore points that may name an owner's pictures: previous saves, other versions and the like. */
async function otherFiles(root: string, owner: string): Promise<string[]> {
  const paths = [];
  for (const folder of [SET_ASIDE, ...['', ...workOf(owner).folders].map((name) => fileIn(owner, name))]) {
    for (const name of await namesIn(join(root, folder))) if (name.includes('.json')) paths.push(join(folder, name));
  }
  return [TV_SETTINGS, OPPONENTS, ...paths.filter((path) => !workAt(path))];
}

/** Deletes the pictures that no file, history or restore point names. Where it cannot tell, it deletes none. */
export function freeUnusedPictures(points: RestorePoints): Promise<void> {
  const { store, owner } = points;
  return store.withSnapshot(async (snapshot) => {
    const { points: kept, faults } = await points.list();
    if (faults.length > 0 || kept.some(({ isPartial }) => isPartial)) return;
    const present = await points.present(snapshot);
    const files = [...present, ...kept.flatMap((point) => point.files)];
    const needed = new Set([...picturesNeededBy(files), ...files.map(({ name }) => name)]);
    const fileOf = (picture: string): string => join(store.root, picturesFolder(owner), picture);
    const unused = new Set<string>();
    for (const picture of await snapshot.list(picturesFolder(owner))) {
      const name = `assets/${picture}`;
      if (pictureNamed(name) === undefined || needed.has(name)) continue;
      if (Date.now() - (await stat(fileOf(picture))).mtimeMs > GRACE_MS) unused.add(picture);
    }
    if (unused.size === 0) return;
    for (const folder of workOf(owner).folders) {
      const names = (await snapshot.list(fileIn(owner, folder))).map((name) => `${folder}/${name}`);
      const isUnread = (name: string) => workAt(fileIn(owner, name)) && !present.some((file) => file.name === name);
      if (names.some(isUnread)) return;
    }
    for (const path of await otherFiles(store.root, owner)) {
      const bytes = await readBytes(join(store.root, path));
      for (const picture of bytes ? picturesMentioned(bytes) : []) unused.delete(picture);
    }
    for (const picture of unused) await rm(fileOf(picture), { force: true });
  });
}
