// Changes many of a campaign's files as one. They are gathered in a draft folder, and renaming that folder commits
// them. From then on, whoever next lists the campaigns moves them into place, which needs no room on the disk.
import { readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { makeFolder, renamePatiently, syncFolder, unlessAbsent, writeDurably } from '../durable-file';
import { backupsFolder, fileIn, previousFile, summariesFile } from '../layout';
import { isKept } from './point';

const GONE = '.gone';

const stageOf = (root: string, campaign: string): string => join(root, backupsFolder(campaign), 'restoring');

/** Each change is a file's name and its new bytes, or null to remove it. If this throws, nothing has changed. */
export async function commitRestore(
  root: string,
  campaign: string,
  changes: AsyncIterable<[string, Buffer | null]>,
): Promise<void> {
  const stage = stageOf(root, campaign);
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
export async function finishRestore(root: string, campaign: string): Promise<void> {
  const stage = stageOf(root, campaign);
  if (!(await unlessAbsent(stat(stage)))) return;
  await syncFolder(dirname(stage));
  // The summaries and the previous saves tell of the history that is being left.
  await rm(join(root, summariesFile(campaign)), { force: true });
  const folders = new Set([dirname(join(root, summariesFile(campaign)))]);
  for (const staged of await readdir(stage)) {
    const gone = staged.endsWith(GONE);
    const name = decodeURIComponent(gone ? staged.slice(0, -GONE.length) : staged);
    if (!isKept(name)) continue;
    const target = join(root, fileIn(campaign, name));
    await makeFolder(dirname(target));
    await rm(previousFile(target), { force: true });
    await (gone ? rm(target, { force: true }) : renamePatiently(join(stage, staged), target));
    folders.add(dirname(target));
  }
  for (const folder of folders) await syncFolder(folder);
  await rm(stage, { recursive: true });
  await syncFolder(dirname(stage));
}
