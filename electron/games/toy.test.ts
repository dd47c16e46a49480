// A third game, known to nothing but this file, must get all that the app offers.
import { expect, test } from 'vitest';
import { z } from 'zod';
import { emitter, roll } from '../engine/asking';
import { wholeGame } from '../engine/known-game';
import { requestsOn } from '../ipc/testing/requests';
import { exportCampaign } from '../storage/archive/export';
import { temporaryFolder } from '../storage/testing/folder';
import { LoadedGame } from './loaded-game';
import { GAMES } from './registry';

const FINISH = 10;
const emit = emitter();

/** A snail crawls a d6 at a time to the finish. Only the referee knows what waits there. */
const snail = {
  name: 'snail',
  schemas: {
    state: z.object({ at: z.int(), prize: z.string() }),
    command: z.object({ do: z.literal('crawl') }),
    event: z.object({ crawled: z.int() }),
  },
  rules: {
    check: () => [],
    *resolve() {
      const [crawled] = yield* roll('Crawl', '', [{ key: 'crawl', die: 6, label: 'The snail' }]);
      yield* emit({ crawled });
    },
    apply: (state, { crawled }) => ({ ...state, at: state.at + crawled }),
    prompt: () => null,
    isAside: () => false,
  },
  verdict: () => ({ refusals: [], alternative: null }),
  whoMayOrder: () => ['snail'],
  whoMayAnswer: () => ['snail'],
  narrate: ({ after }) => ({ turn: 1, by: 'snail', text: `The snail is at ${after.at}.`, override: false }),
  view(game, viewer, step) {
    const whole = wholeGame(game, viewer, step);
    return viewer.is === 'referee' ? whole : { ...whole, state: { at: whole.state.at, prize: '' } };
  },
  consoleView: ({ state }) => state,
  tvView: ({ state }, { title }) => ({ kind: 'snail', title, at: state.at }),
  standing: ({ at }) => ({ text: `At ${at}`, result: at >= FINISH ? { label: 'Home', side: null } : null }),
  report: ({ state }, log) => ({
    boards: [],
    turningPoints: [],
    backdrop: null,
    faces: [],
    tables: [],
    notes: [state.prize],
    log,
  }),
  thumbnail: () => null,
  result: ({ title, at }) => (at >= FINISH ? { kind: 'result', title, at } : null),
  framing: ({ at }) => ({ board: { width: 100, height: 40 }, spots: [[10 * at, 20]] }),
  briefing: () => 'Crawl home.',
};

async function open(folder) {
  const app = await requestsOn(folder.store(undefined, new Map([...GAMES, [snail.name, snail]])));
  const act = async (intent) => (await app.ask('game.act', { intent })).game.view.at;
  const crawl = async (face) => (
    await act({ do: 'submit', command: { do: 'crawl' } }),
    act({ do: 'answer', answers: { crawl: face } })
  );
  return { ...app, act, crawl, onTv: () => app.presenter.message.view };
}

async function race(...faces) {
  const folder = temporaryFolder();
  const app = await open(folder);
  const { id } = await app.session.startGame('The Derby', LoadedGame.start(snail, { at: 0, prize: 'A lettuce' }));
  for (const face of faces) await app.crawl(face);
  return { ...app, folder, id };
}

test('it is saved, and undone and redone after a restart', async () => {
  const { store, folder, id } = await race(3, 4);
  await store.idle();
  const { ask, act } = await open(folder);
  expect((await ask('home')).resume).toMatchObject({ id, kind: 'snail', view: { at: 7 } });
  await ask('game.open', { id });
  expect([await act({ do: 'undo' }), await act({ do: 'undo' }), await act({ do: 'redo' })]).toEqual([3, 0, 3]);
});

test('it is presented, framed, briefed and replayed on the TV, and its result is shown later', async () => {
  const { ask, crawl, presenter, onTv } = await race(3, 4);
  expect(onTv()).toEqual({ kind: 'snail', title: 'The Derby', at: 7 });
  await ask('tv.prefer', { ...presenter.state.preferences, framing: 'action' });
  expect(presenter.message.focus).toEqual({ left: 50, top: 0, right: 90, bottom: 40 });
  expect((await ask('tv.offers')).briefing).toEqual({ title: 'The Derby', text: 'Crawl home.' });

  expect((await ask('replay.look', { step: 2, by: -1, onTv: true })).line.text).toBe('The snail is at 3.');
  expect(onTv().at).toBe(3);
  await ask('replay.end');
  await crawl(5);
  await ask('home');
  await ask('tv.show', { kind: 'result' });
  expect(onTv()).toEqual({ kind: 'result', title: 'The Derby', at: 12 });
});

test('it is reported, recapped and forked', async () => {
  const { ask, id, onTv } = await race(6, 6);
  const report = (secrets) => ask('report.gather', { id, secrets });
  expect(await report(true)).toMatchObject({ title: 'The Derby', notes: ['A lettuce'], log: [{}, {}] });
  expect(JSON.stringify(await report(false))).not.toContain('lettuce');
  expect(await ask('replay.fork', { step: 1, carries: false })).toMatchObject({ view: { at: 6 } });
  await ask('home');
  await ask('journal.recap', { shown: true });
  expect(
    onTv()
      .games.map(({ standing }) => standing.text)
      .sort(),
  ).toEqual(['At 12', 'At 6']);
});

test('it comes back from a restore point and from an archive', async () => {
  const { ask, crawl, store, session, folder, id } = await race(2);
  const [point] = (await ask('points.make', { name: 'At two' })).points;
  await crawl(5);
  expect((await ask('points.restore', { id: point.id })).resume.view.at).toBe(2);

  const { file } = await exportCampaign(store, session.campaign.saved.id, folder.put('derby.sorcampaign', ''));
  const elsewhere = await open(temporaryFolder());
  expect((await elsewhere.ask('campaign.import', { file })).home.resume).toMatchObject({ id, view: { at: 2 } });
});
