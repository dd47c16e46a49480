import { expect } from 'vitest';
import { requestsOn } from '../../../ipc/testing/requests';
import { temporaryFolder } from '../../../storage/testing/folder';

/** The app on an empty folder, with short cuts through a plan. */
export async function evening(folder = temporaryFolder()) {
  const sent = [];
  const app = await requestsOn(folder.store(), (message) => sent.push(message));
  const { ask, session } = app;
  const submit = async (command) =>
    expect((await ask('game.act', { intent: { do: 'submit', command } })).verdict.refusals).toEqual([]);
  const end = (how) =>
    submit(
      session.loaded.kind.name === 'battle' ? { do: 'set-result', outcome: how } : { do: 'set-ending', ending: how },
    );
  return {
    ...{ ...app, folder, sent, submit, end },
    state: () => session.loaded.game.state,
    flags: () => session.ledger.state.flags,
    offered: async () => (await ask('home')).plan.offers.map(({ name, status }) => `${name}: ${status}`),
    /** Plays a place's game to an ending, and confirms what is proposed. */
    async settle(place, how) {
      await ask('plan.play', { place });
      await end(how);
      await ask('plan.confirm', { place, outcome: (await ask('plan.sequel')).proposed });
    },
  };
}
