// Changes many of a campaign's or the library's files as one. They are gathered in a draft folder, and renaming that folder commits
// them. They are then moved into place, at the next start if need be, which takes no room on the disk.
import { readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { makeFolder, renamePatiently, syncFolder, unlessAbsent, writeDurably } from '../durable-file';
import { backupsFolder, fileIn, folderOf, previousFile, SUMMARIES } from '../layout';
import { isKept } from './point';

const GONE = '.gone';

const stageOf = (root: string, owner: string): string => join(root, backupsFolder(owner), 'restoring');

/** Each change is a file's name and its new bytes, or null to remove it. If this throws, nothing has changed. */
export async function commitRestore(
  root: string,
  owner: string,
  changes: AsyncIterable<[string, Buffer | null]>,
): Promise<void> {
  const stage = stageOf(root, owner);
  const draft = `${stage}.tmp`;
  const discard = () => rm(draft, { recursive: true, force: true });
  try {
    await discard();
    await makeFolder(draft);
    for await (const [name, bytes] of changes) {
      await writeDurably(join(draft, encodeURIComponent(name) + (bytes ? '' : GONE)), bytes ?? '');
    }
    await renamePatiently(draft, stage);
  } catch (error) {
    await discard().catch(() => undefined);
    throw error;
  }
}

/** Can be cut off and run again any number of times. */
export async function finishRestore(root: string, owner: string): Promise<void> {
  const stage = stageOf(root, owner);
  if (!(await unlessAbsent(stat(stage)))) return;
  await syncFolder(dirname(stage));
  // The summaries and the previous saves describe the state that is being left.
  await rm(join(root, fileIn(owner, SUMMARIES)), { force: true });
  const folders = new Set([join(root, folderOf(owner))]);
  for (const staged of await readdir(stage)) {
    const gone = staged.endsWith(GONE);
    const name = decodeURIComponent(gone ? staged.slice(0, -GONE.length) : staged);
    if (!isKept(name)) continue;
    const target = join(root, fileIn(owner, name));
    await makeFolder(dirname(target));
    await rm(previousFile(target), { force: true });
    await (gone ? rm(target, { force: true }) : renamePatiently(join(stage, staged), target));
    folders.add(dirname(target));
  }
  for (const folder of folders) await syncFolder(folder);
  await rm(stage, { recursive: true });
  await syncFolder(dirname(stage));
}
