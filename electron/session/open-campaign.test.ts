import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { EMPTY_SCENE, newHero } from '#shared/scuffle/sheets';
import { nextTurn } from '../games/scuffle/rules/turn';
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
    undo: (times = 1) => Array.from({ length: times }, () => session.act({ do: 'undo' })).at(-1).game,
    restart: () => session.store.flush().then(() => open(folder)),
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
  await handlers['home.undo']({});
  expect(crew()).toEqual([0, 3, 3, 3]);
});

test('a hero made up in a scuffle joins the crew, and an undo after a restart takes them out again', async () => {
  const before = await withCrew();
  const { id } = await before.scuffle();
  before.play({ do: 'add-hero', hero: newHero('typo', 'Typo', 3) });
  const { session, undo, crew } = await before.restart();
  expect(crew()).toEqual([0, 3, 3, 3, 3]);
  await session.openGame(id);
  undo();
  expect(crew()).toEqual([0, 3, 3, 3]);
});

test('undoing an old scuffle takes out what that step did, and nothing that came after', async () => {
  const { session, scuffle, play, undo, crew } = await withCrew();
  const { id } = await scuffle();
  play(hurt('sandy', 2));
  play({ do: 'set-ending', ending: 'Over' });
  await scuffle();
  play(hurt('sandy', 0));
  await session.openGame(id);
  expect(undo(2).view.scuffle.heroes[1].gumption).toBe(1);
  expect(crew()).toEqual([0, 3, 1, 3]);
  session.act({ do: 'redo' });
  expect(crew()).toEqual([0, 3, 0, 3]);
});

test('a turn that is undone and confirmed again, after a look at the checks, counts once', async () => {
  const { session, handlers, scuffle, play, undo, crew } = await withCrew();
  const answer = (...given) => {
    const { dice, key } = session.loaded.game.underWay.open;
    const answers = dice ? Object.fromEntries(dice.map((die, at) => [die.key, given[at]])) : { [key]: true };
    expect(session.act({ do: 'answer', answers }).verdict.refusals).toEqual([]);
  };
  const { id } = await scuffle();
  play({ do: 'round', outlook: 'evenly-matched' });
  answer(3, 3, 3);
  play({
    ...nextTurn(session.loaded.game.state),
    hero: 'quinn',
    response: 'counter',
    edits: { harmTaken: 2, heat: 1 },
  });
  answer(2, 3);
  answer();
  play({ do: 'set-ending', ending: 'Over' });
  expect(crew()).toEqual([1, 1, 3, 3]);

  await handlers['scuffle.checks']({});
  await session.openGame(id);
  undo(2);
  expect(crew()).toEqual([0, 3, 3, 3]);
  answer();
  expect(crew()).toEqual([1, 1, 3, 3]);
});

test('a scuffle that is undone to before an edit at home stays with the crew', async () => {
  const { session, scuffle, play, atHome, undo, crew } = await withCrew();
  const { id } = await scuffle();
  play(hurt('sandy', 2));
  await atHome(hurt('quinn', 1));
  await session.openGame(id);
  expect(undo().view.scuffle.heroes.map(({ gumption }) => gumption)).toEqual([1, 3, 3]);
  play(hurt('jimmy', 2));
  expect(crew()).toEqual([0, 1, 3, 2]);
});

test('a renamed mission is still one mission, and an edit to its ended scuffle reaches the crew', async () => {
  const { session, handlers, scuffle, play, atHome, crew } = await withCrew();
  await atHome({ do: 'new-mission', name: 'The Or Barge', restore: false });
  const { id } = await scuffle();
  play({ do: 'set-ending', ending: 'Over' });
  await atHome({ do: 'name-mission', name: 'The Ore Barge' });
  await scuffle();
  await session.openGame(id);
  play(hurt('sandy', 1));
  play({ do: 'set-heat', heat: 2 });
  expect(crew()).toEqual([2, 3, 1, 3]);
  const { games } = (await handlers.home({})).campaign;
  expect(games.map(({ mission }) => mission)).toEqual(['The Ore Barge', 'The Ore Barge']);
});

test('opening an earlier mission’s checks changes neither their Heat nor what Undo does at home', async () => {
  const { session, handlers, play, atHome, crew } = await withCrew();
  const { id } = await handlers['scuffle.checks']({});
  play({ do: 'set-heat', heat: 4 });
  await atHome({ do: 'new-mission', name: 'Two', restore: false });
  expect((await session.openGame(id)).view.scuffle.heat).toBe(4);
  expect(crew()[0]).toBe(0);
  await handlers['home.undo']({});
  expect(crew()[0]).toBe(4);
});

test('checks in which nothing was done are no game', async () => {
  const { handlers, session, play } = await withCrew();
  await handlers['scuffle.checks']({});
  expect(play({ ...nextTurn(session.loaded.game.state), hero: 'sandy' }).verdict.refusals).toEqual([]);
  expect((await handlers.home({})).campaign.games).toEqual([]);
});

test('a game played with the clock years ahead does not stay the one to resume', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2036-01-01T20:00Z') });
  onTestFinished(() => vi.useRealTimers());
  const ahead = await withCrew();
  await ahead.scuffle();
  ahead.play(hurt('sandy', 1));
  vi.setSystemTime(new Date('2026-01-01T20:00Z'));
  const today = await ahead.restart();
  const { id } = await today.scuffle();
  today.play(hurt('sandy', 3));
  const { handlers, crew } = await today.restart();
  expect([(await handlers.home({})).resume.id, crew()]).toEqual([id, [0, 3, 3, 3]]);
});
