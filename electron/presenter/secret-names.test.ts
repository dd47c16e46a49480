// Everyone has a unique name and picture. Nothing that leaves for the players may hold those of one who is secret now.
import { expect, onTestFinished, test, vi } from 'vitest';
import { nightOf } from '#shared/campaign/journal';
import { AS_PUBLIC, AS_REFEREE } from '#shared/game/viewer';
import { recapOfNight } from '../campaign/journal/recap';
import { newRecord } from '../engine/game';
import { pickerFrom } from '../engine/testing/picker';
import { randomIntent } from '../engine/testing/random-intents';
import { SecretTracker } from '../engine/secrets';
import { LoadedGame } from '../games/loaded-game';
import { requestsOn } from '../ipc/testing/requests';
import { temporaryFolder } from '../storage/testing/folder';
import {
  NAME,
  namedBattles,
  namedRooms,
  namedScenes,
  namedScuffles,
  pictureOf,
  uniqueNames,
} from './testing/named-secrets';

const STEPS_BETWEEN_SEARCHES = 30;

/** A roster is public: it lists what could be fielded, and not what was. */
const ROSTER_LISTS = ['roster', 'barred'];

/** Whoever was hidden when last in the game, worked out with none of the code that is being tested. */
function secretsIn(subject, { timeline, underWay, state }) {
  const states = [...[...timeline.back()].reverse().map(({ before }) => before), state, underWay?.state ?? state];
  const cast = states.flatMap(subject.castOf).filter(({ name }) => NAME.test(name));
  const names = [...new Map(cast.map(({ name, hidden }) => [name, hidden]))].flatMap(([name, is]) => (is ? name : []));
  return { names, late: names.filter((name) => cast.some((each) => each.name === name && !each.hidden)) };
}

/** Asks for all that the players can be shown of the open game, and gives each reply to `search`. */
async function askForEverything(subject, { ask, session, store }, pick, search) {
  const { id } = session.game;
  const anyStep = () => pick.whole(0, session.loaded.game.timeline.cursor);
  const gather = async (name, request) => search(name, await ask(name, request));
  for (const step of [0, anyStep(), anyStep()]) {
    await ask('replay.look', { step, by: 0, onTv: true });
    search('a replay on the TV');
    for (const request of subject.printouts(step)) await gather(...request);
  }
  await ask('replay.end');
  await ask('tv.show', { kind: 'briefing', title: 'Orders', text: '' });
  search('the briefing');
  await ask('tv.show', { kind: 'game' });
  await gather('report.gather', { id, secrets: false });
  await gather('journal.thumbnail', { id });
  search('the night’s picture', await recapOfNight(store, session.campaign, nightOf(session.game.metadata.playedAt)));

  await ask('app.view-as', { viewer: AS_PUBLIC });
  await gather('game.view');
  await gather('game.log', { upTo: anyStep() });
  await gather('replay.look', { step: anyStep(), by: 0, onTv: false });
  await ask('app.view-as', { viewer: AS_REFEREE });
}

async function searchAGame(subject, seed, steps) {
  const [pick, names, sent, leaks, hiddenLate] = [pickerFrom(seed), uniqueNames(), [], [], new Set()];
  const handPick = pickerFrom(seed);
  const store = temporaryFolder().store();
  const app = await requestsOn(store, (message) => sent.push(message));
  const { ask, session } = app;
  const start = subject.randomStart(pick, names);
  const { id } = await session.startGame(subject.titleOf(start), new LoadedGame(subject.kind, newRecord(start, seed)));
  const randomCommand = (...given) => subject.randomCommand(...given, names);
  sent.length = 0;

  for (let step = 1; step <= steps; step++) {
    const intent = randomIntent(pick, session.loaded.game, { rules: subject.kind.rules, randomCommand });
    await ask('game.act', { intent });
    const secrets = secretsIn(subject, session.loaded.game);
    const search = (where, reply) => {
      const text = JSON.stringify([sent.splice(0), reply], (key, value) => (ROSTER_LISTS.includes(key) ? null : value));
      for (const mark of secrets.names.flatMap((name) => [name, pictureOf(name)])) {
        const at = text.indexOf(mark);
        if (at >= 0) leaks.push(`seed ${seed}, step ${step}, ${where}: ${text.slice(Math.max(0, at - 120), at + 80)}`);
      }
    };
    search('the TV', app.presenter.message);
    // It stays in the hand through the next step, which may hide it.
    if (subject.randomHand && handPick.odds(0.4))
      await ask('overlay.hand', { hand: subject.randomHand(handPick, session.loaded.game.state) });
    search('the TV, following the referee’s hand', app.presenter.message);
    if (step % STEPS_BETWEEN_SEARCHES > 0) continue;

    for (const name of secrets.late) hiddenLate.add(name);
    await askForEverything(subject, app, pick, search);
    const fork = await ask('replay.fork', { step: pick.whole(0, session.loaded.game.timeline.cursor), carries: false });
    await askForEverything(subject, app, pick, (where, reply) => search(`a fork’s ${where}`, reply));
    await ask('home');
    await ask('journal.recap', { shown: true });
    await ask('app.view-as', { viewer: AS_PUBLIC });
    search('the recap and the home screen', await ask('home.view'));
    await ask('app.view-as', { viewer: AS_REFEREE });
    // A fork is a game of its own, which keeps in sight whoever is hidden in the first game later.
    await ask('journal.edit', { id: fork.id, changes: { discarded: true, title: 'A fork' } });
    await ask('game.open', { id });
    search('the game, reopened');
  }
  await store.flush();
  return { leaks, hiddenLate: hiddenLate.size };
}

const SUBJECTS = [
  ['battle', namedBattles],
  ['scuffle', namedScuffles, [11, 12, 13]],
  ['scene', namedScenes],
  ['scuffle on a map', namedRooms],
];

test.each(SUBJECTS)(
  'nothing made for the players of a %s names one who is secret now',
  async (_, subject, moreSeeds = []) => {
    let hiddenLate = 0;
    for (const seed of [1, 2, 3, 4, 5, 10, ...moreSeeds]) {
      const found = await searchAGame(subject, seed, 150);
      expect(found.leaks.slice(0, 4)).toEqual([]);
      hiddenLate += found.hiddenLate;
    }
    expect(hiddenLate).toBeGreaterThan(5);
  },
);

test.each(SUBJECTS)('the search notices a %s whose past forgets what was hidden later', async (_, subject) => {
  const nobody = () => () => 0;
  const forgetful = { key: '', members: [], atStep: nobody, within: nobody };
  vi.spyOn(SecretTracker.prototype, 'secretsFrom').mockReturnValue(forgetful);
  onTestFinished(() => vi.restoreAllMocks());
  expect((await searchAGame(subject, 2, 60)).leaks).not.toEqual([]);
});
