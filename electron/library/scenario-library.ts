import type { ScenarioList } from '#shared/api/scenarios';
import type { Scenario } from '#shared/battle/model';
import { withRoomForSuffix } from '#shared/names';
import { fromStarterRoster, TABLE_NAMES } from '../games/battle/content/catalogue';
import { blankScenario } from '../games/battle/scenario/blank';
import { builtInSummaries, summaryOf } from '../games/battle/scenario/summaries';
import { problemOf } from '../storage/recovery/diagnosis';
import type { Store } from '../storage/store';
import { askWhatToOpen, saveWithDialog } from '../windows/dialogs';
import { examineScenarios } from './recovery';
import { scenarioOf, titleOf } from './scenarios';
import { scenarioShelf } from './shelf';

const KIND = 'Space Opera Referee scenario';
const EXTENSION = 'sorscenario';

// Start-up does not need it.
const transfer = () => import('./transfer');

export async function listScenarios(store: Store): Promise<ScenarioList> {
  const { items } = await scenarioShelf(store).list();
  const kept = items.filter(({ discarded }) => !discarded);
  return {
    offers: [...kept.map(({ id, item }) => summaryOf(id, item)), ...builtInSummaries()],
    discarded: items.filter(({ discarded }) => discarded).map(({ id, item }) => ({ id, name: item.rules.name })),
    problems: (await examineScenarios(store, items)).map(problemOf),
  };
}

/** The editor's saves build on the file as it is now. */
export function openScenario(store: Store, id: string): Promise<Scenario> {
  const shelf = scenarioShelf(store);
  store.outside.forget(shelf.fileOf(id));
  return shelf.get(id);
}

/** Adds a copy of a scenario, or else a blank one, and gives its id. */
export async function createScenario(store: Store, reference?: string): Promise<string> {
  const scenario = reference === undefined ? blankScenario() : await scenarioOf(store, reference);
  const name =
    reference === undefined ? scenario.rules.name : `${withRoomForSuffix(titleOf(reference, scenario))} (copy)`;
  const isOurs = reference === undefined || TABLE_NAMES.includes(reference);
  const copy = isOurs ? fromStarterRoster(scenario) : scenario;
  return (await (await transfer()).addScenario(store, copy, name)).id;
}

export async function exportScenario(store: Store, reference: string): Promise<{ file: string } | null> {
  const scenario = await scenarioOf(store, reference);
  const packed = await (await transfer()).packScenario(store, scenario);
  const name = titleOf(reference, scenario);
  const file = await saveWithDialog({ name, kind: KIND, extension: EXTENSION }, () => packed);
  return file === null ? null : { file };
}

/** With no file, a dialog asks for one. */
export async function importScenario(store: Store, file: string | null): Promise<{ id: string; name: string } | null> {
  const chosen = file ?? (await askWhatToOpen('Import a scenario', KIND, [EXTENSION]));
  return chosen === null ? null : (await transfer()).importScenario(store, chosen);
}
