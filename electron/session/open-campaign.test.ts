import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EMPTY_SCENE, newHero } from '#shared/scuffle/sheets';
import { temporaryFolder } from '../storage/testing/folder';
import { requestsOn } from '../ipc/testing/requests';

async function open(folder = temporaryFolder()) {
  const { session, handlers } = await requestsOn(folder.store());
  return {
    folder,
    session,
    handlers,
    atHome: (change) => handlers['party.change']({ change }),
    scuffle: () => handlers['scuffle.create']({ scene: EMPTY_SCENE, heroes: ['quinn', 'sandy', 'jimmy'] }),
    play: (command) => session.act({ do: 'submit', command }),
    crew: () => [session.party.heat, ...session.party.crew.map(({ gumption }) => gumption)],
  };
}

async function withCrew() {
  const at = await open();
  await at.atHome({ do: 'add-example-crew' });
  return at;
}

const hurt = (who, gumption) => ({ do: 'set-gumption', who, gumption, reason: '' });

test('Gumption and Heat carry to the next scuffle, and an undo takes them back', async () => {
  const { session, scuffle, play, crew } = await withCrew();
  await scuffle();
  play(hurt('sandy', 1));
  play({ do: 'set-heat', heat: 2 });
  expect(crew()).toEqual([2, 3, 1, 3]);
  session.act({ do: 'undo' });
  expect(crew()).toEqual([0, 3, 1, 3]);
  const next = await scuffle();
  expect(next.view.scuffle.heroes.map(({ gumption }) => gumption)).toEqual([3, 1, 3]);
});

test('a new mission resets Heat, and restores the crew only if asked', async () => {
  const { atHome, crew } = await withCrew();
  await atHome(hurt('quinn', 0));
  await atHome({ do: 'set-heat', heat: 4 });
  await atHome({ do: 'new-mission', name: 'Two', restore: false });
  expect(crew()).toEqual([0, 0, 3, 3]);
  await atHome({ do: 'new-mission', name: 'Three', restore: true });
  expect(crew()).toEqual([0, 3, 3, 3]);
});

test('a scuffle that was put aside catches up with the crew', async () => {
  const { session, scuffle, play, atHome, crew } = await withCrew();
  const { id } = await scuffle();
  play(hurt('sandy', 1));
  session.closeGame();
  await atHome(hurt('quinn', 2));
  await atHome({ do: 'remove', who: 'jimmy' });
  const { view } = await session.openGame(id);
  expect(view.scuffle.heroes.map(({ gumption, present }) => [gumption, present])).toEqual([
    [2, true],
    [1, true],
    [3, false],
  ]);
  play({ do: 'set-heat', heat: 1 });
  expect(crew()).toEqual([1, 2, 1]);
});

test('undoing an old scuffle leaves the crew of today alone, and says so', async () => {
  const { session, scuffle, play, crew } = await withCrew();
  const { id } = await scuffle();
  play(hurt('sandy', 1));
  play({ do: 'set-ending', ending: 'Over' });
  await scuffle();
  play(hurt('sandy', 2));
  await session.openGame(id);
  expect(session.act({ do: 'undo' }).game.notice).toMatch(/crew has moved on/);
  session.act({ do: 'undo' });
  expect(crew()).toEqual([0, 3, 2, 3]);
});

test('a crash between the game’s write and the campaign’s loses nothing', async () => {
  const { folder, session, scuffle, play } = await withCrew();
  await scuffle();
  await session.store.flush();
  const file = join('campaigns', session.campaign.saved.id, 'campaign.json');
  const stale = folder.text(file);
  play(hurt('jimmy', 1));
  await session.store.flush();
  folder.put(file, stale);
  expect((await open(folder)).crew()).toEqual([0, 3, 3, 1]);
});

test('the example touches neither crew nor Heat', async () => {
  const { handlers, play, crew } = await withCrew();
  await handlers['scuffle.example']({});
  play(hurt('sandy', 0));
  play({ do: 'set-heat', heat: 3 });
  expect(crew()).toEqual([0, 3, 3, 3]);
});

test('a ladder out of order is refused, and a change at home can be undone', async () => {
  const { handlers, atHome, crew } = await withCrew();
  expect(() => atHome({ do: 'set-ladder', ladder: { easy: 12, tricky: 10, hard: 15, epic: 20 } })).toThrow(
    /Easy 12, Tricky 10/,
  );
  await atHome({ do: 'remove', who: 'quinn' });
  await handlers['party.undo']({});
  expect(crew()).toEqual([0, 3, 3, 3]);
});

test('undoing a catch-up does not wipe out what the crew did in another scuffle', async () => {
  const { session, scuffle, play, crew } = await withCrew();
  const { id } = await scuffle();
  await scuffle();
  play(hurt('quinn', 1));
  play({ do: 'set-heat', heat: 5 });
  await session.openGame(id);
  expect(session.act({ do: 'undo' }).game.notice).toMatch(/crew has moved on/);
  expect(crew()).toEqual([5, 1, 3, 3]);
});

test('redoing a catch-up takes the crew back, unless it has changed since', async () => {
  const { session, scuffle, play, atHome, crew } = await withCrew();
  const { id } = await scuffle();
  await atHome(hurt('quinn', 1));
  await session.openGame(id);
  session.act({ do: 'undo' });
  expect(session.act({ do: 'redo' }).game.notice).toBeNull();
  play(hurt('sandy', 2));
  expect(crew()).toEqual([0, 1, 2, 3]);

  session.act({ do: 'undo' });
  session.act({ do: 'undo' });
  await atHome(hurt('jimmy', 0));
  expect(session.act({ do: 'redo' }).game.notice).toMatch(/crew has moved on/);
  expect(crew()).toEqual([0, 1, 3, 0]);
});

test('a hero made up in a scuffle joins the crew, and an undo takes them out again', async () => {
  const { session, scuffle, play, crew } = await withCrew();
  await scuffle();
  play({ do: 'add-hero', hero: newHero('typo', 'Typo', 3) });
  expect(crew()).toEqual([0, 3, 3, 3, 3]);
  session.act({ do: 'undo' });
  expect(crew()).toEqual([0, 3, 3, 3]);
});
