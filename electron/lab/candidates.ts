// Which changes are worth trying on a battle that one side wins too often.
import { setImmediate } from 'node:timers/promises';
import type { Battle } from '#shared/battle/model';
import { enemyOf, type Side } from '#shared/battle/terms';
import type { Change } from '#shared/lab/views';
import type { Subject } from './subject';

export const MOST_CANDIDATES = 60;
/** The most changes that add a unit, and the most that remove one, so that a large roster leaves room for swaps. */
const MOST_OF_A_KIND = 15;

export interface Candidate {
  change: Change;
  battle: Battle;
}

/** Spread evenly over the list. */
const atMost = <Item>(most: number, items: Item[]): Item[] =>
  items.filter((_, index) => (index * most) % items.length < most);

export async function candidatesFor({ smallChanges, isSound, opening }: Subject, leader: Side): Promise<Candidate[]> {
  const ofKind = (kind: Change['kind'], side?: Side): Change[] =>
    smallChanges.filter((change) => change.kind === kind && (side === undefined || change.side === side));
  const plain = [
    ...ofKind('first'),
    ...ofKind('limit'),
    ...atMost(MOST_OF_A_KIND, ofKind('more', enemyOf(leader))),
    ...atMost(MOST_OF_A_KIND, ofKind('fewer', leader)),
  ];
  const candidates: Candidate[] = [];
  for (const change of [...plain, ...atMost(MOST_CANDIDATES - plain.length, ofKind('swap'))]) {
    if (isSound(change.id)) candidates.push({ change, battle: opening(change.id) });
    // Yields the main thread, so that the console's requests are answered meanwhile.
    await setImmediate();
  }
  return candidates;
}
