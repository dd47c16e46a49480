import { expect, test } from 'vitest';
import { AS_PUBLIC } from '#shared/game/viewer';
import { playView } from '../../../engine/play-view';
import { battleKind } from '../kind';
import { act, enter, gameOf, submit } from '../testing/games';
import { battleWith, box, endless, move, unit } from '../testing/positions';

const { view, tvView, narrate, plan } = battleKind;
const [AS_RED, AS_BLUE] = ['red', 'blue'].map((side) => ({ is: 'side', side }));
const PASS = { do: 'pass' };

/** Red is to act. Blue sees R1, and not R2, which is behind a rock. */
function gameWith({ r1, r2, ...details } = {}) {
  const units = [unit('r1', [50, 10], r1), unit('r2', [5, 10], r2), unit('b1', [50, 50])];
  const terrain = [box('rock', 0, 28, 40, 32)];
  return gameOf(endless(battleWith(units, { options: { doubleBlind: true }, terrain, ...details })));
}

function shownTo(viewer, game) {
  const known = view(game, viewer);
  const tv = tvView(known, { title: '' });
  return { tv, log: playView(known, narrate).log.lines.map(({ text }) => text), plan: plan(tv, known.state) };
}

const toOthers = (game) => [AS_BLUE, AS_PUBLIC].map((viewer) => shownTo(viewer, game));

test('a recovery that waits only for an unseen unit’s die looks over to all but its own side', () => {
  const [hurt, unhurt] = [gameWith({ r2: { temporary: 3 } }), gameWith()];
  for (const game of [hurt, unhurt]) submit(game, PASS);
  expect([hurt.state.phase, unhurt.state.phase]).toEqual(['recovery', 'event']);
  expect(toOthers(hurt)).toEqual(toOthers(unhurt));
  expect(view(hurt, AS_BLUE).halted).toBe(true);
  expect(shownTo(AS_RED, hurt).tv.prompt.words).toBe('Roll a d6 for unit 2');
  enter(hurt, 2);
  expect(toOthers(hurt)).toEqual(toOthers(unhurt));
});

test('so does one whose seen dice are in', () => {
  const r1 = { temporary: 5 };
  const games = [gameWith({ r1, r2: { temporary: 3 } }), gameWith({ r1 })];
  for (const game of games) submit(game, PASS);
  expect(toOthers(games[0])).toEqual(toOthers(games[1]));
  for (const game of games) enter(game, 4);
  expect(games.map(({ state }) => state.phase)).toEqual(['recovery', 'event']);
  expect(toOthers(games[0])).toEqual(toOthers(games[1]));
  expect(shownTo(AS_BLUE, games[0]).tv.roll.result).toEqual({ figure: '4', label: 'recovered' });
});

const MINES = {
  areas: [{ name: 'Field', outline: box('', 10, 5, 45, 15).outline }],
  rules: [
    { name: 'Mines', when: 'enter Field', once: true, effects: ['damage d6 on entering'], knownTo: ['red', 'blue'] },
  ],
};

test.each([{}, { temporary: 2 }])('nor is a known rule seen to wait, fire or be spent for an unseen unit', (r1) => {
  const [mined, clear] = [gameWith({ ...MINES, r1 }), gameWith({ ...MINES, r1 })];
  submit(mined, move('r2', [12, 10]));
  submit(clear, move('r2', [5, 15]));
  expect(mined.underWay.command.do).toBe('resolve-rule');
  expect(toOthers(mined)).toEqual(toOthers(clear));
  enter(mined, 5);
  expect(toOthers(mined)).toEqual(toOthers(clear));
  const own = view(mined, AS_RED);
  expect(shownTo(AS_RED, mined).log.at(-1)).toMatch(/^Mines: .*5/);
  expect(own.state.specialRules[0].spent).toBe(true);
  expect(JSON.stringify([own.state, ...own.back()])).not.toMatch(/unseenBy/i);
});

test('a rule that a seen unit sets off is told, and the turn waits for it', () => {
  const game = gameWith(MINES);
  submit(game, move('r1', [44, 10]));
  expect(shownTo(AS_BLUE, game).tv).toMatchObject({ side: 'red', phase: 'recovery', prompt: { words: 'Roll a d6' } });
  act(game, 'chance');
  const { tv, plan } = shownTo(AS_BLUE, game);
  expect([tv.bulletin.title, plan.rules]).toEqual(['Mines', undefined]);
});

test('a known barrage asks for its die only of those who see a unit under it', () => {
  const areas = [{ name: 'Yard', outline: box('', 0, 5, 10, 15).outline }];
  const rules = [{ name: 'Guns', when: 'turn 2', effects: ['damage d8 on all in Yard'], knownTo: ['red', 'blue'] }];
  const [under, away] = [gameWith({ areas, rules }), gameWith({ areas, rules, r2: { at: [15, 10] } })];
  for (const game of [under, away]) submit(game, PASS);
  expect(shownTo(AS_RED, under).tv.prompt.words).toBe('Roll a d8');
  expect(toOthers(under)).toEqual(toOthers(away));
  enter(under, 3);
  expect(toOthers(under)).toEqual(toOthers(away));
});
