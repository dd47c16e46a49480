import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sessionOn } from '../session/testing/club';
import { startingBattle } from '../games/battle/content/catalogue';
import { battleKind } from '../games/battle/kind';
import { LoadedGame } from '../games/loaded-game';
import { STARTER_OPPONENTS } from '../games/scuffle/content/opponents';
import { listCampaigns } from './campaigns';
import { listGames, readGame } from './games';
import { campaignFile, gameFile, OPPONENTS, pointFile, SETTINGS, summariesFile } from './layout';
import { readOpponentsFile } from '../library/opponents';
import { RestorePoints } from './points/restore-points';
import { Settings } from './settings';
import { temporaryFolder } from './testing/folder';

function placesIn(value, path = []) {
  const inner = value && typeof value === 'object' ? Object.keys(value) : [];
  return inner.flatMap((key) => [[...path, key], ...placesIn(value[key], [...path, key])]);
}

/** Replaces or removes one value, or splices the text. */
function mutations(text) {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(undefined, 'r1', 'quinn', '', -1, 0, 1e9, [], {}),
  );
  const replaced = fc.tuple(fc.constantFrom(...placesIn(JSON.parse(text))), value).map(([place, value]) => {
    const data = JSON.parse(text);
    place.slice(0, -1).reduce((inner, key) => inner[key], data)[place.at(-1)] = value;
    return JSON.stringify(data);
  });
  const spliced = fc
    .tuple(fc.nat(text.length), fc.nat(20), fc.string({ unit: 'binary', maxLength: 4 }))
    .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
  return fc.oneof(replaced, replaced, spliced);
}

/** For each kind of file: where it is, and what its reader has to say against it. */
async function readersIn(folder) {
  const { store, session, ask, play } = await sessionOn(folder.store());
  await ask('party.change', { change: { do: 'add-example-crew' } });
  await ask('scuffle.keep-opponent', { sheet: STARTER_OPPONENTS[0] });
  const scuffle = await ask('scuffle.example');
  await play(2);
  const battle = await session.startGame(
    'B',
    LoadedGame.start(battleKind, startingBattle({ table: 'The Cinder Pass', ready: true })),
  );
  for (let step = 0; step < 3; step++) session.act({ do: 'chance' });
  await store.flush();
  await ask('home');
  await store.idle();
  const { id: campaign } = session.campaign.saved;
  const game = ({ id }) => [gameFile(campaign, id), async (store) => (await readGame(store, campaign, id)).error];
  return {
    scuffle: game(scuffle),
    battle: game(battle),
    campaign: [campaignFile(campaign), async (store) => (await listCampaigns(store)).faults[0]?.error],
    opponents: [OPPONENTS, async (store) => (await readOpponentsFile(store)).error],
    point: [
      pointFile(campaign, 1),
      async (store) => (await new RestorePoints(store, campaign).list()).faults[0]?.error,
    ],
    summaries: [summariesFile(campaign), async (store) => (await listGames(store, campaign)).remark],
    settings: [SETTINGS, (store) => Settings.load(store).then(({ fault, repaired }) => fault?.error ?? repaired)],
  };
}

test.each([
  ['scuffle', 150],
  ['battle', 150],
  ['campaign', 150],
  ['opponents', 150],
  ['point', 150],
  ['summaries', 25],
  ['settings', 25],
])('whatever is done to a %s file, it is read or clearly refused', async (kind, numRuns) => {
  const folder = temporaryFolder();
  const [file, complain] = (await readersIn(folder))[kind];
  let complaints = 0;
  const isClear = fc.asyncProperty(mutations(folder.text(file)), async (mutated) => {
    const path = folder.put(file, mutated);
    const store = folder.store();
    const complaint = await complain(store);
    await store.idle();
    if (!complaint) return;
    complaints++;
    expect(complaint).toContain(`${path} cannot be read: `);
    expect(complaint).not.toMatch(/Cannot read prop|is not a function|is not iterable|call stack|\[object/);
  });
  await fc.assert(isClear, { seed: 4, numRuns, endOnFailure: true });
  expect(complaints).toBeGreaterThan(numRuns / 4);
});
