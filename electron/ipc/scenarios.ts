import type { Handlers } from '#shared/ipc';
import type { ScenariosReplies } from '#shared/requests/scenarios';
import type { Desk } from '../desk/desk';
import { starterRoster } from '../rules/battle/content/catalogue';
import { blankDesign } from '../rules/battle/design/blank';
import { builtInOffers, offerOf } from '../rules/battle/design/offers';
import { placeFor } from '../rules/battle/design/ready-units';
import { designOf, titleOf } from '../saves/library/designs';
import { rosterShelf, scenarioShelf } from '../saves/library/shelf';
import { problemOf } from '../saves/recovery/finding';
import { examineScenario } from '../saves/recovery/shelves';
import { askWhatToOpen, askWhereToSave, writeChosenFile } from './dialogs';

// Start-up needs none of these.
const readiness = () => import('../rules/battle/design/readiness');
const transfer = () => import('../saves/library/transfer');

const KIND = 'Space Opera Referee scenario';
const EXTENSION = 'sorscenario';

export function scenariosHandlers({ store }: Desk): Pick<Handlers, keyof ScenariosReplies> {
  const shelf = scenarioShelf(store);

  return {
    async 'scenario.list'() {
      const { items, faults } = await shelf.list();
      const kept = items.filter(({ discarded }) => !discarded);
      return {
        offers: [...kept.map(({ id, item }) => offerOf(id, item)), ...builtInOffers()],
        discarded: items.filter(({ discarded }) => discarded).map(({ id, item }) => ({ id, name: item.scenario.name })),
        problems: await Promise.all(faults.map((fault) => examineScenario(store, fault).then(problemOf))),
      };
    },
    'scenario.open': ({ id }) => shelf.get(id),
    'scenario.save'({ id, design }) {
      shelf.save(id, design);
      return null;
    },
    async 'scenario.create'({ table }) {
      const { shelve } = await transfer();
      const design = table === undefined ? blankDesign() : await designOf(store, table);
      const name = table === undefined ? design.scenario.name : `${titleOf(table, design).slice(0, 190)} (copy)`;
      return (await shelve(store, design, name)).id;
    },
    async 'scenario.discard'({ id, discarded }) {
      shelf.save(id, await shelf.get(id), discarded);
      return null;
    },
    async 'scenario.export'({ scenario }) {
      const { packScenario } = await transfer();
      const design = await designOf(store, scenario);
      const packed = await packScenario(store, design);
      const file = await askWhereToSave(titleOf(scenario, design), KIND, EXTENSION);
      if (file !== null) await writeChosenFile(file, packed);
      return file === null ? null : { file };
    },
    async 'scenario.import'({ file }) {
      const chosen = file ?? (await askWhatToOpen('Import a scenario', KIND, [EXTENSION]));
      return chosen === null ? null : (await transfer()).importScenario(store, chosen);
    },
    'scenario.check': async ({ design }) => (await readiness()).readinessOf(design),
    'scenario.mend': async ({ design, flaw }) => (await readiness()).mended(design, flaw),
    'scenario.place': ({ design, side, profile }) => placeFor(design, side, profile),
    async 'scenario.rosters'() {
      const { items } = await rosterShelf(store).list();
      return [
        { id: null, name: 'Starter roster (ours)', profiles: starterRoster() },
        ...items.filter(({ discarded }) => !discarded).map(({ id, item }) => ({ id, ...item })),
      ];
    },
  };
}
