import { expect, test } from 'vitest';
import { allowAnyway, draw, enter, gameOf, submit } from '../testing/games';
import { attack, battleWith, box, move, unit } from '../testing/positions';
import { logOf } from '../testing/views';

const gameWith = (primary, target, details) =>
  gameOf(
    battleWith(
      [unit('r1', [10, 10], primary), unit('r2', [20, 10]), unit('r3', [30, 10]), unit('b1', [10, 50], target)],
      details,
    ),
  );

const lines = (game) => logOf(game).lines;
const texts = (game) => lines(game).map(({ text }) => text);

test('an attack shows its dice, supporters and cover, and the crippling', () => {
  const game = gameWith({}, { permanent: 2 }, { options: { cover: 1 }, terrain: [box('town', 5, 45, 15, 55)] });
  submit(game, attack('r1', 'b1', ['r2', 'r3']));
  enter(game, 2, 5);
  expect(texts(game)).toEqual([
    'Red’s R1 hit Blue’s B1 for 8 (2d6H: 2 and 5, keeps 5, +4 for 2 supporters, −1 for cover). Crippled.',
  ]);
});

test('doubles show their own die', () => {
  const game = gameWith({ vsI: 'd6+d8A', doubles: 'pierce d4 on target' });
  submit(game, attack('r1', 'b1'));
  enter(game, 3, 3);
  enter(game, 2);
  expect(texts(game)).toEqual([
    'Red’s R1 hit Blue’s B1 for 6 (d6+d8A: 3 + 3). Doubles: Blue’s B1 took 2 permanent damage (d4: 2).',
  ]);
});

test('a morale test shows the total against the damage', () => {
  const game = gameWith({}, { permanent: 6 }, { phase: 'event' });
  draw(game, 'QH');
  enter(game, 1, 4);
  enter(game, 3);
  expect(texts(game)).toEqual([
    'Red drew the queen of hearts. Battle Fatigue: Blue’s B1 wavered (1 + 4 = 5, under 6 damage). Blue’s B1 took 3 temporary damage (d6: 3).',
  ]);
});

test('a recovery shows what went and what stayed', () => {
  const game = gameWith({ permanent: 11, temporary: 6 }, {}, { phase: 'recovery' });
  enter(game, 2);
  expect(texts(game)).toEqual([
    'Red’s R1 recovered 2 of 6 (d6: 2); 4 became permanent, making 15. Red’s R1: destroyed, on 15 permanent damage.',
  ]);
});

test('overrides are marked, and nothing else is', () => {
  const game = gameWith();
  allowAnyway(game, move('r1', [10, 27]));
  submit(game, { do: 'set-unit', unit: 'b1', changes: { permanent: 4 } });
  draw(game, '2C');
  expect(lines(game)).toMatchObject([
    { by: 'red', override: true, text: 'Red’s R1 moved 17 cm. Allowed anyway: 2 cm too far.' },
    { by: 'referee', override: true, text: 'Blue’s B1: permanent damage 0 → 4.' },
    { by: 'blue', override: false, text: 'Blue drew the 2 of clubs. No event.' },
  ]);
});

test('an unlocked door is the doing of the side whose action it is, and a locked one the referee’s', () => {
  const door = (name, y) => ({ name, points: [6, 14].map((x) => [x, y]) });
  const battle = gameWith({}, {}, { doors: [door('free', 20), door('locked', 22)] }).state;
  const walls = battle.table.walls.map((wall) => ({ ...wall, locked: wall.id === 'locked' }));
  const game = gameOf({ ...battle, table: { ...battle.table, walls } });
  submit(game, { do: 'set-door', wall: 'free', open: true });
  submit(game, { do: 'set-door', wall: 'free', open: false });
  submit(game, { do: 'set-door', wall: 'locked', open: true });
  submit(game, { do: 'pass' });
  submit(game, { do: 'set-door', wall: 'free', open: true });
  expect(lines(game).map(({ by, override }) => [by, override])).toEqual([
    ['red', false],
    ['red', false],
    ['referee', true],
    ['red', false],
    ['referee', true],
  ]);
});

test('the pages of a long log join up', () => {
  const game = gameWith();
  for (let lineCount = 0; lineCount < 50; lineCount++) submit(game, { do: 'reshuffle' });
  const latest = logOf(game);
  const earlier = logOf(game, latest.lines[0].step - 1);
  expect([earlier.more, latest.more]).toEqual([false, true]);
  expect([...earlier.lines, ...latest.lines].map(({ step }) => step)).toEqual(
    Array.from({ length: 50 }, (_, index) => index + 1),
  );
});
