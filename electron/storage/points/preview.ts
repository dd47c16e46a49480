import type { RestoreChange, PointPreview } from '#shared/api/recovery';
import { count } from '#shared/words';
import { unlessAbsent } from '../durable-file';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { contentFile, fileIn } from '../layout';
import { filesToRestore, pictureNamed, picturesNeededBy, type KeptFile } from './point';
import type { RestorePoints } from './restore-points';

/** Puts a campaign's or the library's files into the referee's words. `copy` is the path of the point's copy. */
export interface Previewer {
  /** The title of the file as it is now, if it can be read. */
  titleOf: (name: string) => Promise<string | null>;
  /** What restoring the copy would change. Null if the copy cannot be read. */
  compare: (name: string, copy: string) => Promise<RestoreChange[] | null>;
  /**
   * What a point holds, besides its pictures: "3 games", any remark, and the changes that belong to no one file.
   * `changed` has the copies that differ from today's files, and null for each file that would go.
   */
  summarise: (
    copies: Map<string, string>,
    changed: Map<string, string | null>,
  ) => Promise<{ name: string | null; holds: string; remark?: string; changes?: RestoreChange[] }>;
}

async function changesTo(
  points: RestorePoints,
  previewer: Previewer,
  { name, hash }: KeptFile,
): Promise<RestoreChange[]> {
  const isPicture = pictureNamed(name) !== undefined;
  const bad = async (how: string) => [
    { what: isPicture ? 'A picture' : ((await previewer.titleOf(name)) ?? name), how, isLoss: true },
  ];
  if (!(await points.contents.read(hash))) return bad('Its copy is damaged or missing, so it stays as it is now.');
  if (isPicture) return [{ what: 'A picture', how: 'Comes back.' }];
  const changes = await previewer.compare(name, contentFile(points.owner, hash));
  return changes ?? bad('It could not be read then, and would come back so.');
}

/** What a point holds, and what restoring it would change. */
export function previewPoint(points: RestorePoints, id: number, previewer: Previewer): Promise<PointPreview> {
  const { store, owner } = points;
  return store.withSnapshot(async (snapshot) => {
    const point = await points.find(id);
    const present = await points.present(snapshot);
    const { write, remove } = filesToRestore(present, point);
    const inUse = picturesNeededBy(present);
    const changes: RestoreChange[] = [];
    if (point.isPartial) {
      const how = 'Part of this point is damaged, so they stay as they are now.';
      changes.push({ what: 'Some files', how, isLoss: true });
    }
    for (const file of write) {
      const isUnused = pictureNamed(file.name) !== undefined && !inUse.has(file.name);
      if (isUnused && (await unlessAbsent(stat(join(store.root, fileIn(owner, file.name)))))) continue;
      changes.push(...(await changesTo(points, previewer, file)));
    }
    for (const { name } of remove) {
      const what = (await previewer.titleOf(name)) ?? name;
      changes.push({ what, how: 'Leaves the journal: it was not there then.', isLoss: true });
    }
    const copies = new Map(point.files.map(({ name, hash }) => [name, contentFile(owner, hash)]));
    const changed = new Map([...write, ...remove].map(({ name }) => [name, copies.get(name) ?? null]));
    const { name, holds, remark, changes: overall = [] } = await previewer.summarise(copies, changed);
    changes.unshift(...overall);
    const pictures = point.files.filter((file) => pictureNamed(file.name)).length;
    const all = pictures > 0 ? `${holds}, ${count(pictures, 'picture')}.` : `${holds}.`;
    return { id, name, holds: remark ? `${all} ${remark}` : all, changes, isSame: write.length + remove.length === 0 };
  });
}
