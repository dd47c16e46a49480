import { archiveHandlers } from '../../ipc/archive';
import { safetyHandlers } from '../../ipc/safety';
import { scuffleHandlers } from '../../ipc/scuffle';
import { Desk } from '../desk';

/** Enough of a WebP file for the saves, which never decode one. */
export const webp = (seed) => Buffer.from(`RIFF\0\0\0\0WEBP${String(seed).repeat(200)}`, 'latin1');

/** A desk on a store, with the console's requests and a few short cuts. */
export async function deskOn(store) {
  const desk = await Desk.open(store, () => {});
  const handlers = { ...scuffleHandlers(desk), ...safetyHandlers(desk), ...archiveHandlers(desk) };
  const ask = (name, request = {}) => handlers[name](request);
  let marks = 0;
  return {
    store,
    desk,
    ask,
    /** Plays steps in the open scuffle, each saved before the next. */
    async play(steps = 1) {
      for (let step = 0; step < steps; step++) {
        desk.act({ do: 'submit', command: { do: 'set-scene', changes: { note: `Step ${++marks}` } } });
        await store.flush();
      }
    },
    keep: async (name) => (await ask('points.make', { name })).points[0].id,
    labels: async () => (await ask('points.list')).points.map(({ label }) => label),
    stepsOf: async (id) => (await desk.openGame(id), desk.playable.game.record.cursor),
    problems: async () => [...(await desk.home()).problems, ...(await ask('safety.check'))],
  };
}
