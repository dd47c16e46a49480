import { expect, test } from 'vitest';
import { newRecord } from '../engine/game';
import { battleKind } from '../games/battle/kind';
import { enter, submit } from '../games/battle/testing/games';
import { attack, battleWith, move, unit } from '../games/battle/testing/positions';
import { LoadedGame } from '../games/loaded-game';
import { saveCampaign } from './campaigns';
import { listGames, readGame, saveGame } from './games';
import { gameFile, summariesFile } from './layout';
import { temporaryFolder } from './testing/folder';
import { requestsOn } from '../ipc/testing/requests';

const CLUB = 'club';

function gameOn(id, day) {
  const playedAt = `2024-05-0${day}T19:00:00.000Z`;
  const loaded = new LoadedGame(battleKind, newRecord(battleWith([unit('r1', [10, 10]), unit('b1', [10, 50])]), 1));
  return {
    campaign: CLUB,
    id,
    metadata: {
      kind: 'battle',
      title: id,
      mission: '',
      note: '',
      unseen: false,
      discarded: false,
      nights: [],
      forkOf: null,
      createdAt: playedAt,
      playedAt,
    },
    loaded,
  };
}

async function folderWith(...games) {
  const folder = temporaryFolder();
  const store = folder.store();
  saveCampaign(store, { id: CLUB, name: 'The club', createdAt: '2024-01-01T00:00:00.000Z' });
  for (const game of games) saveGame(store, game);
  await store.flush();
  return folder;
}

async function listed(folder) {
  const store = folder.store();
  const { games } = await listGames(store, CLUB);
  await store.flush();
  return games.map(({ id, standing }) => `${id}: ${standing.result?.label ?? 'open'}`);
}

test('a game saved with one die of an attack typed reopens waiting for the other', async () => {
  const saved = gameOn('first', 1);
  submit(saved.loaded.game, attack('r1', 'b1'));
  enter(saved.loaded.game, 5);
  const { value } = await readGame((await folderWith(saved)).store(), CLUB, 'first');
  expect(value.metadata).toEqual(saved.metadata);
  enter(value.loaded.game, 2);
  expect(value.loaded.game.state.units[1].temporary).toBe(5);
});

test.each([
  ['is cut short', (json) => json.slice(0, 500)],
  ['is from a newer version', (json) => json.replace('"format":2', '"format":3')],
  ['has an unknown event', (json) => json.replace('"is":"moved"', '"is":"flew"')],
  ['has a cursor past its end', (json) => json.replace(/"cursor":\d+/, '"cursor":99')],
  [
    'tells of a unit that it does not have',
    (json) => json.replace('"is":"moved","unit":"r1"', '"is":"moved","unit":"r9"'),
  ],
])('a game that %s is named, hides no other, and is never written over', async (_, damage) => {
  const latest = gameOn('damaged', 2);
  submit(latest.loaded.game, move('r1', [10, 20]));
  const folder = await folderWith(gameOn('sound', 1), latest);
  const damaged = damage(folder.text(gameFile(CLUB, 'damaged')));
  const path = folder.put(gameFile(CLUB, 'damaged'), damaged);

  const store = folder.store();
  const { home, session } = await requestsOn(store);
  expect(await home.show()).toMatchObject({
    campaign: { games: [{ id: 'sound' }] },
    resume: { id: 'sound' },
    problems: [{ text: expect.stringContaining(path) }],
  });
  await expect(session.openGame('damaged')).rejects.toThrow('cannot be read');
  await store.flush();
  expect(folder.text(gameFile(CLUB, 'damaged'))).toBe(damaged);
});

test('the summaries are rebuilt when they are missing or damaged, latest game first', async () => {
  const folder = await folderWith(gameOn('older', 1), gameOn('newer', 2));
  expect(await listed(folder)).toEqual(['newer: open', 'older: open']);
  const built = folder.text(summariesFile(CLUB));
  folder.put(summariesFile(CLUB), '{"format":1,"ga');
  expect(await listed(folder)).toEqual(['newer: open', 'older: open']);
  expect(folder.text(summariesFile(CLUB))).toBe(built);
});

test('the summaries follow a game that has changed or gone, and ignore a draft left by a crash', async () => {
  const game = gameOn('played', 1);
  const folder = await folderWith(game, gameOn('deleted', 2));
  await listed(folder);
  submit(game.loaded.game, { do: 'set-result', outcome: 'blue' });
  const store = folder.store();
  saveGame(store, game);
  await store.flush();
  folder.remove(gameFile(CLUB, 'deleted'));
  folder.put(`${gameFile(CLUB, 'played')}.tmp`, '{"form');
  expect(await listGames(folder.store(), CLUB)).toMatchObject({
    games: [{ standing: { result: { label: 'Blue won' } } }],
    faults: [{ id: 'deleted', cause: 'missing' }],
  });
});
