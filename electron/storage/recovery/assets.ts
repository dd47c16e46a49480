// The files that play can do without, and that are checked in the background: pictures and restore points.
import { picturesIn } from '#shared/pictures';
import { faultIn } from '../fault';
import { contentFile, fileIn, picturesFolder } from '../layout';
import { byName, pictureNamed } from '../points/point';
import type { RestorePoints } from '../points/restore-points';
import { moveAside } from '../set-aside';
import { putBack } from './copies';
import { isRepairable, type Diagnosis, type Remedy } from './diagnosis';

/** `inUse` is anything that names the pictures that are wanted, such as the campaign itself. */
export function examinePictures(points: RestorePoints, inUse: object): Promise<Diagnosis[]> {
  const { store, campaign } = points;
  return store.withSnapshot(async (snapshot) => {
    const sound = byName(await points.present(snapshot));
    const inFolder = (files: readonly string[]) => files.map((file) => `assets/${file}`);
    const there = inFolder(await snapshot.list(picturesFolder(campaign)));
    const wanted = inFolder(picturesIn(inUse));
    const kept = (await points.list()).points[0]?.files.map(({ name }) => name) ?? [];
    const diagnoses: Diagnosis[] = [];
    for (const name of new Set([...there, ...wanted, ...kept])) {
      const hash = pictureNamed(name);
      if (hash === undefined || sound.has(name)) continue;
      const path = fileIn(campaign, name);
      const hasCopy = (await points.contents.read(hash)) !== null;
      const remedies: Remedy[] = [];
      if (hasCopy) {
        const apply = () => putBack(store, path, contentFile(campaign, hash));
        remedies.push({ label: 'Use the good copy', outcome: 'A restore point has the very same picture.', apply });
      } else if (there.includes(name)) {
        const outcome = 'There is no good copy. Choose the picture again where it was used.';
        remedies.push({ label: 'Set it aside', outcome, apply: () => moveAside(store.root, path) });
      } else if (!wanted.includes(name)) continue;
      const fault = faultIn(store.root, path, there.includes(name) ? 'damaged' : 'missing', 'it fails its checksum');
      if (remedies.length === 0)
        fault.error += ' There is no good copy. Choose the picture again, or remove it, where it is used.';
      diagnoses.push({ fault, subject: 'A picture', remedies });
    }
    return diagnoses;
  });
}

export async function examinePoints(points: RestorePoints): Promise<Diagnosis[]> {
  const { store } = points;
  const outcome = 'That restore point is lost. The campaign and the other points are not affected.';
  return (await store.inBackground(() => points.list())).faults.map((fault) => ({
    fault,
    subject: 'A restore point',
    remedies: isRepairable(fault)
      ? [{ label: 'Set it aside', outcome, apply: () => moveAside(store.root, fault.path) }]
      : [],
  }));
}
