import { count } from '#shared/words';
import { OPPONENTS, previousFile } from '../layout';
import { readLibrary } from '../opponents';
import { moveAside } from '../set-aside';
import type { Store } from '../store';
import { previousCopy, putBack } from './copies';
import { isMendable, type Finding, type Remedy } from './finding';

export async function examineLibrary(store: Store): Promise<Finding[]> {
  const fault = await readLibrary(store);
  if (fault.ok) return [];
  const subject = 'Your list of opponents';
  if (!isMendable(fault)) return [{ fault, subject, remedies: [] }];
  const copy = await previousCopy(store, OPPONENTS, (from) => readLibrary(store, from));
  const remedies: Remedy[] = [
    {
      label: 'Start the list afresh',
      outcome: `${copy ? '' : 'There is no good copy. '}The list goes back to the ready-made opponents. Scuffles keep their own.`,
      async apply() {
        await moveAside(store.root, previousFile(OPPONENTS));
        return moveAside(store.root, OPPONENTS);
      },
    },
  ];
  if (copy) {
    remedies.unshift({
      label: 'Use the good copy',
      outcome: `The copy from ${copy.source} has ${count(copy.value.length, 'opponent')}. The last change to the list is missing.`,
      apply: () => putBack(store, OPPONENTS, copy.path),
    });
  }
  return [{ fault, subject, remedies }];
}
