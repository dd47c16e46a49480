import { REFEREE } from '#shared/game/actor';
import * as player from '../../bot/player';
import { ComputerPlayer } from '../../games/battle/computer-in-session';
import { PhonesOnDemand } from '../../phones/on-demand';
import { tvMemory } from '../../presenter/memory';
import { Presenter } from '../../presenter/presenter';
import { openServices } from '../../services';
import { TV_SETTINGS } from '../../storage/layout';
import { Settings } from '../../storage/settings';
import { computerHandlers } from '../computer';
import { dispatcher } from '../dispatch';
import { handlersFor } from '../handlers';

/** Every service and handler on a store, with no windows and no threads. `send` gives the result, and `ask` its value. */
export async function requestsOn(store, toTv = () => {}, phonesHost = {}) {
  const memory = await Settings.loadFile(store, TV_SETTINGS, tvMemory);
  const presenter = new Presenter(toTv, memory);
  const services = await openServices(store, presenter, () => {});
  const tv = { presenter, projector: {}, state: () => presenter.state };
  const phones = new PhonesOnDemand({
    ...services,
    presenter,
    // No test listens on a real network.
    networks: () => [],
    dispatch: (...request) => dispatch(...request),
    report() {},
    onError(error) {
      throw error;
    },
    ...phonesHost,
  });
  const handlers = {
    ...handlersFor(services, { tv, phones, status: () => ({ save: store.status, tv: 'off' }), reveal: async () => {} }),
    ...computerHandlers(new ComputerPlayer(services.session, async () => player)),
  };
  const dispatch = dispatcher(handlers, undefined, () => phones.refresh());
  const send = (name, request, actor = REFEREE) => dispatch(actor, name, request);
  async function ask(name, request = {}) {
    const reply = await send(name, request);
    if (!reply.ok) throw new Error(`${name}: ${reply.error}`);
    return reply.value;
  }
  return { ...services, presenter, memory, phones, handlers, send, ask };
}
