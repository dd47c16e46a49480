import { basename } from 'node:path';
import type { Fault } from '../storage/fault';
import { previousFile } from '../storage/layout';
import { rosterShelf, scenarioShelf, type Shelf } from './shelf';
import { moveAside } from '../storage/set-aside';
import type { Store } from '../storage/store';
import { previousCopy, putBack } from '../storage/recovery/copies';
import { isRepairable, type Diagnosis, type Remedy } from '../storage/recovery/diagnosis';

async function examine<Item>(
  store: Store,
  shelf: Shelf<Item>,
  fault: Fault,
  { noun, nameOf }: { noun: string; nameOf: (item: Item) => string },
): Promise<Diagnosis> {
  const copy = await previousCopy(store, fault.path, (from) => shelf.read(basename(fault.path, '.json'), from));
  const subject = copy ? `The ${noun} “${nameOf(copy.value.item)}”` : `A ${noun}`;
  if (!isRepairable(fault)) return { fault, subject, remedies: [] };
  const remedies: Remedy[] = [
    {
      label: 'Set it aside',
      outcome: `${copy ? '' : 'There is no good copy. '}The library goes on without this ${noun}. Battles keep their own.`,
      async apply() {
        await moveAside(store.root, previousFile(fault.path));
        return moveAside(store.root, fault.path);
      },
    },
  ];
  if (copy) {
    remedies.unshift({
      label: 'Use the good copy',
      outcome: `The copy is from ${copy.source}. The last change to the ${noun} is missing.`,
      apply: () => putBack(store, fault.path, copy.path),
    });
  }
  return { fault, subject, remedies };
}

export const examineScenario = (store: Store, fault: Fault): Promise<Diagnosis> =>
  examine(store, scenarioShelf(store), fault, { noun: 'scenario', nameOf: ({ rules }) => rules.name });

const examineRoster = (store: Store, fault: Fault): Promise<Diagnosis> =>
  examine(store, rosterShelf(store), fault, { noun: 'roster', nameOf: ({ name }) => name });

/** The library's scenarios and rosters that cannot be read. */
export async function examineShelves(store: Store): Promise<Diagnosis[]> {
  const [scenarios, rosters] = [await scenarioShelf(store).list(), await rosterShelf(store).list()];
  return Promise.all([
    ...scenarios.faults.map((fault) => examineScenario(store, fault)),
    ...rosters.faults.map((fault) => examineRoster(store, fault)),
  ]);
}
