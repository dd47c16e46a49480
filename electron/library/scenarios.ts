import type { Scenario } from '#shared/battle/model';
import { withRules } from '#shared/battle/scenario-edits';
import { fileId } from '#shared/campaign/model';
import { builtInScenario, TABLE_NAMES } from '../games/battle/content/catalogue';
import type { Store } from '../storage/store';
import { scenarioShelf } from './shelf';

/** A scenario by its reference: a built-in table's name, or an id in the library. No name has the form of an id. */
export async function scenarioOf(store: Store, reference: string): Promise<Scenario> {
  if (!fileId.safeParse(reference).success) return builtInScenario(reference);
  return scenarioShelf(store).get(reference);
}

/** Several tables share a published scenario's name, so those go by their own. */
export const titleOf = (reference: string, { rules }: Scenario): string =>
  TABLE_NAMES.includes(reference) ? reference : rules.name;

/** The scenario under the name that it is listed by. */
export async function titledScenario(store: Store, reference: string): Promise<Scenario> {
  const scenario = await scenarioOf(store, reference);
  return withRules(scenario, { name: titleOf(reference, scenario) });
}
