import type { Design } from '#shared/battle/model';
import { fileId } from '#shared/campaign/model';
import { builtInDesign, TABLE_NAMES } from '../../rules/battle/content/catalogue';
import type { Store } from '../store';
import { scenarioShelf } from './shelf';

/** A scenario by its reference: a built-in table's name, or an id in the library. No name has the form of an id. */
export async function designOf(store: Store, reference: string): Promise<Design> {
  if (!fileId.safeParse(reference).success) return builtInDesign(reference);
  return scenarioShelf(store).get(reference);
}

/** Several tables share a published scenario's name, so those go by their own. */
export const titleOf = (reference: string, { scenario }: Design): string =>
  TABLE_NAMES.includes(reference) ? reference : scenario.name;
