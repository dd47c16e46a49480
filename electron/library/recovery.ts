import { capitalise } from '#shared/words';
import type { Fault } from '../storage/fault';
import { fileIn, isWork, previousFile, THE_LIBRARY, workOf } from '../storage/layout';
import { RestorePoints } from '../storage/points/restore-points';
import { examinePictures, examinePoints } from '../storage/recovery/assets';
import { examineConflicts } from '../storage/recovery/conflicts';
import { newestCopy, putBack } from '../storage/recovery/copies';
import { isRepairable, type Diagnosis, type Remedy } from '../storage/recovery/diagnosis';
import { moveAside } from '../storage/set-aside';
import type { Store } from '../storage/store';
import { nounOf, OPPONENTS_NAME, OPPONENTS_SUBJECT, readLibraryFile } from './files';

const pointsByStore = new WeakMap<Store, RestorePoints>();

export function libraryPoints(store: Store): RestorePoints {
  const points = pointsByStore.get(store) ?? new RestorePoints(store, THE_LIBRARY);
  pointsByStore.set(store, points);
  return points;
}

async function examine(store: Store, name: string, fault: Fault): Promise<Diagnosis> {
  const points = libraryPoints(store);
  const noun = nounOf(name);
  const isOpponents = name === OPPONENTS_NAME;
  const copy = await newestCopy(points, name, (from) => readLibraryFile(store, name, from)).catch(() => null);
  const subject = copy?.value.subject ?? (isOpponents ? OPPONENTS_SUBJECT : `A ${noun}`);
  if (!isRepairable(fault)) return { fault, subject, remedies: [] };
  const without = isOpponents
    ? 'The list goes back to the ready-made opponents. Scuffles keep their own.'
    : `The library goes on without this ${noun}. Battles keep their own.`;
  const remedies: Remedy[] = [
    {
      label: isOpponents ? 'Start the list afresh' : fault.cause === 'missing' ? 'Go on without it' : 'Set it aside',
      outcome: `${copy ? '' : 'There is no good copy. '}${without}`,
      async apply() {
        await moveAside(store.root, previousFile(fault.path));
        const kept = await moveAside(store.root, fault.path);
        await points.make(`${capitalise(`a ${noun}`)} was left out`, { without: name });
        return kept;
      },
    },
  ];
  if (copy) {
    remedies.unshift({
      label: 'Use the good copy',
      outcome: `The copy from ${copy.source} has ${copy.value.holds}. Any later change is missing.`,
      apply: () => putBack(store, fault.path, copy.path),
    });
  }
  return { fault, subject, remedies };
}

/** The files that should be there: those that are, and those that a previous save or the last restore point shows. */
async function expectedFiles(store: Store): Promise<string[]> {
  const [last] = (await store.inBackground(() => libraryPoints(store).list())).points;
  const names = last?.files.map(({ name }) => name) ?? [];
  for (const folder of ['', ...workOf(THE_LIBRARY).folders]) {
    const found = await store.list(fileIn(THE_LIBRARY, folder));
    names.push(...found.map((name) => `${folder && `${folder}/`}${name.replace(/\.prev$/, '')}`));
  }
  return [...new Set(names)].filter(isWork).sort();
}

async function examineFiles(
  store: Store,
  names: readonly string[],
): Promise<{ diagnoses: Diagnosis[]; inUse: unknown[] }> {
  const [diagnoses, inUse]: [Diagnosis[], unknown[]] = [[], []];
  for (const name of names) {
    const read = await readLibraryFile(store, name);
    if (!read.ok) diagnoses.push(await examine(store, name, read));
    else if (name !== OPPONENTS_NAME && !read.value.isDiscarded) inUse.push(read.value.content);
  }
  return { diagnoses, inUse };
}

/** `sound` are those that have just been read. */
export async function examineScenarios(store: Store, sound: readonly { id: string }[]): Promise<Diagnosis[]> {
  const isSuspect = (name: string): boolean =>
    name.startsWith('scenarios/') && !sound.some(({ id }) => name === `scenarios/${id}.json`);
  return (await examineFiles(store, (await expectedFiles(store)).filter(isSuspect))).diagnoses;
}

/** Every file and picture of the library that is damaged or missing, or has two versions. */
export async function examineLibrary(store: Store): Promise<Diagnosis[]> {
  const points = libraryPoints(store);
  const { diagnoses, inUse } = await examineFiles(store, await expectedFiles(store));
  return [
    ...diagnoses,
    ...(await examineConflicts(store, THE_LIBRARY, (name, from) => readLibraryFile(store, name, from))),
    ...(await examinePictures(points, inUse)),
    ...(await examinePoints(points)),
  ];
}
