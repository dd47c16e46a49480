import type { SCENARIOS_REQUESTS } from '#shared/api/scenarios';
import type { Handlers } from '#shared/api/requests';
import { placeFor } from '../games/battle/scenario/ready-units';
import { rostersOnOffer } from '../library/roster-library';
import {
  createScenario,
  exportScenario,
  importScenario,
  listScenarios,
  openScenario,
} from '../library/scenario-library';
import { scenarioShelf } from '../library/shelf';
import type { Services } from '../services';

// Start-up does not need it.
const readiness = () => import('../games/battle/scenario/readiness');

export function scenariosHandlers({ store }: Services): Handlers<typeof SCENARIOS_REQUESTS> {
  const shelf = scenarioShelf(store);
  return {
    'scenario.list': () => listScenarios(store),
    'scenario.open': ({ id }) => openScenario(store, id),
    'scenario.history': ({ id }) => shelf.historyLabels(id),
    'scenario.save': ({ id, scenario, merge }) => shelf.edit(id, scenario, { merge }),
    'scenario.travel': ({ id, direction }) => shelf.travel(id, direction),
    'scenario.create': ({ table }) => createScenario(store, table),
    'scenario.discard': ({ id, discarded }) => shelf.setDiscarded(id, discarded),
    'scenario.export': ({ reference }) => exportScenario(store, reference),
    'scenario.import': ({ file }) => importScenario(store, file),
    'scenario.check': async ({ scenario }) => (await readiness()).readinessOf(scenario),
    'scenario.repair': async ({ scenario, problem }) => (await readiness()).repaired(scenario, problem),
    'scenario.place': ({ scenario, side, profile }) => placeFor(scenario, side, profile),
    'scenario.rosters': () => rostersOnOffer(store),
  };
}
