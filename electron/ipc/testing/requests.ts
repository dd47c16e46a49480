import { Desk } from '../../desk/desk';
import { tvMemory } from '../../presenter/memory';
import { Presenter } from '../../presenter/presenter';
import { TV_SETTINGS } from '../../saves/layout';
import { Settings } from '../../saves/settings';
import * as player from '../../simulation/players/player';
import { computerHandlers } from '../computer';
import { dispatch } from '../dispatch';
import { handlersFor } from '../handlers';

/** Every handler on a store, with no windows and no threads. `send` gives the result, and `ask` its value. */
export async function requestsOn(store, toTv = () => {}) {
  const memory = await Settings.loadFile(store, TV_SETTINGS, tvMemory);
  const presenter = new Presenter(toTv, memory);
  const desk = await Desk.open(store, (view) => presenter.present(view));
  const handlers = {
    ...handlersFor(desk, { presenter, state: () => presenter.state }, () => ({ save: store.status, tv: 'off' })),
    ...computerHandlers(desk, async () => player),
  };
  const send = (name, request) => dispatch(handlers, name, request);
  async function ask(name, request = {}) {
    const reply = await send(name, request);
    if (!reply.ok) throw new Error(`${name}: ${reply.error}`);
    return reply.value;
  }
  return { desk, presenter, memory, send, ask };
}
