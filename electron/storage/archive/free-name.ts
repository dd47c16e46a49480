import { LONGEST_NAME } from '#shared/names';
import { listCampaigns } from '../campaigns';
import { CAMPAIGNS, newId } from '../layout';
import type { Store } from '../store';

/** Names that look the same in the list count as the same. */
const keyOf = (name: string): string => name.normalize().trim().toLowerCase();

function copyName(wanted: string, taken: Set<string>): string {
  const stem = wanted.replace(/ \(copy( \d+)?\)$/, '');
  let name = wanted;
  for (let copy = 1; taken.has(keyOf(name)); copy++) {
    const suffix = copy === 1 ? ' (copy)' : ` (copy ${copy})`;
    // The cut must not leave half of a surrogate pair.
    name = stem.slice(0, LONGEST_NAME - suffix.length).replace(/\p{Surrogate}$/u, '') + suffix;
  }
  return name;
}

/** The id if no folder has it, readable or not, and otherwise a new one. */
async function freeId(store: Store, id: string): Promise<string> {
  return (await store.list(CAMPAIGNS)).some((taken) => taken.toLowerCase() === id) ? newId() : id;
}

/** The id and name under which a campaign can join those that are here without being taken for one of them. */
export async function freeIdAndName(store: Store, id: string, name: string): Promise<{ id: string; name: string }> {
  const { campaigns } = await listCampaigns(store);
  return { id: await freeId(store, id), name: copyName(name, new Set(campaigns.map((other) => keyOf(other.name)))) };
}
