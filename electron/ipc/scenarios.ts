import type { Handlers } from '#shared/ipc';
import type { ScenariosReplies } from '#shared/requests/scenarios';
import type { Desk } from '../desk/desk';
import { builtInDesign } from '../rules/battle/content/catalogue';
import { newId } from '../saves/layout';
import { scenarioShelf } from '../saves/library/shelf';

export function scenariosHandlers(desk: Desk): Pick<Handlers, keyof ScenariosReplies> {
  return {
    'scenario.open': ({ id }) => scenarioShelf(desk.store).get(id),
    'scenario.save'({ id, design }) {
      scenarioShelf(desk.store).save(id, design);
      return null;
    },
    'scenario.create'({ table }) {
      const id = newId();
      scenarioShelf(desk.store).save(id, builtInDesign(table));
      return id;
    },
  };
}
