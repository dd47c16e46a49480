// The files that play can do without, and that are checked in the background: pictures and restore points.
import { picturesIn } from '#shared/pictures';
import { faultIn } from '../fault';
import { contentFile, fileIn, picturesFolder, THE_LIBRARY } from '../layout';
import { byName, pictureNamed, picturesNeededBy } from '../points/point';
import type { RestorePoints } from '../points/restore-points';
import { moveAside } from '../set-aside';
import { putBack } from './copies';
import type { Diagnosis, Remedy } from './diagnosis';

/** A picture that is missing with no copy is reported only if `inUse` names it: an old game or history cannot be corrected. */
export function examinePictures(points: RestorePoints, inUse: object): Promise<Diagnosis[]> {
  const { store, owner } = points;
  return store.withSnapshot(async (snapshot) => {
    const present = await points.present(snapshot);
    const sound = byName(present);
    const inFolder = (files: readonly string[]) => files.map((file) => `assets/${file}`);
    const there = inFolder(await snapshot.list(picturesFolder(owner)));
    const wanted = inFolder(picturesIn(inUse));
    const diagnoses: Diagnosis[] = [];
    for (const name of picturesNeededBy(present)) {
      const hash = pictureNamed(name);
      if (hash === undefined || sound.has(name)) continue;
      const path = fileIn(owner, name);
      const hasCopy = (await points.contents.read(hash)) !== null;
      const remedies: Remedy[] = [];
      if (hasCopy) {
        const apply = () => putBack(store, path, contentFile(owner, hash));
        remedies.push({ label: 'Use the good copy', outcome: 'A restore point has the very same picture.', apply });
      } else if (there.includes(name)) {
        const outcome = 'There is no good copy. Choose the picture again where it was used.';
        remedies.push({ label: 'Set it aside', outcome, apply: () => moveAside(store.root, path) });
      } else if (!wanted.includes(name)) continue;
      const fault = faultIn(store.root, path, there.includes(name) ? 'damaged' : 'missing', 'it fails its checksum');
      if (remedies.length === 0)
        fault.error += ' There is no good copy. Choose the picture again, or remove it, where it is used.';
      diagnoses.push({ fault, subject: owner === THE_LIBRARY ? 'A picture in the library' : 'A picture', remedies });
    }
    return diagnoses;
  });
}

export async function examinePoints(points: RestorePoints): Promise<Diagnosis[]> {
  const { store } = points;
  const outcome = 'That restore point is lost. Nothing else is affected.';
  return (await store.inBackground(() => points.list())).faults.map((fault) => ({
    fault,
    subject: 'A restore point',
    remedies:
      fault.cause === 'damaged'
        ? [{ label: 'Set it aside', outcome, apply: () => moveAside(store.root, fault.path) }]
        : [],
  }));
}
