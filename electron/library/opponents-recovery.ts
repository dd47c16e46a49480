import { count } from '#shared/words';
import { OPPONENTS, previousFile } from '../storage/layout';
import { readOpponentsFile } from './opponents';
import { moveAside } from '../storage/set-aside';
import type { Store } from '../storage/store';
import { previousCopy, putBack } from '../storage/recovery/copies';
import { isRepairable, type Diagnosis, type Remedy } from '../storage/recovery/diagnosis';

export async function examineOpponents(store: Store): Promise<Diagnosis[]> {
  const fault = await readOpponentsFile(store);
  if (fault.ok) return [];
  const subject = 'Your list of opponents';
  if (!isRepairable(fault)) return [{ fault, subject, remedies: [] }];
  const copy = await previousCopy(store, OPPONENTS, (from) => readOpponentsFile(store, from));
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
