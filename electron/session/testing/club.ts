import { requestsOn } from '../../ipc/testing/requests';

/** Enough of a WebP file for the saves, which never decode one. */
export const webp = (seed) => Buffer.from(`RIFF\0\0\0\0WEBP${String(seed).repeat(200)}`, 'latin1');

/** The services on a store, with the console's requests and a few short cuts. */
export async function sessionOn(store) {
  const services = await requestsOn(store);
  const { session, handlers } = services;
  const ask = (name, request = {}) => handlers[name](request);
  let marks = 0;
  return {
    ...services,
    ask,
    /** Plays steps in the open scuffle, each saved before the next. */
    async play(steps = 1) {
      for (let step = 0; step < steps; step++) {
        session.act({ do: 'submit', command: { do: 'set-scene', changes: { note: `Step ${++marks}` } } });
        await store.flush();
      }
    },
    keep: async (name) => (await ask('points.make', { name })).points[0].id,
    labels: async () => (await ask('points.list')).points.map(({ label }) => label),
    stepsOf: async (id) => (await session.openGame(id), session.loaded.game.record.cursor),
    problems: async () => [...(await ask('home')).problems, ...(await ask('recovery.check'))],
  };
}
