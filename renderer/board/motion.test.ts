import { expect, test } from 'vitest';
import type { ActionShown } from '#shared/battle/views';
import type { Pose } from '#shared/geometry/points';
import { Motion, poseAlong } from './motion';
import { figure } from './testing/figures';

const move = (key: string, ...path: Pose[]): ActionShown => ({ kind: 'move', key, figure: 'r1', path });
const attack = (damage: number | null): ActionShown => ({
  kind: 'attack',
  key: 'a',
  primary: 'r1',
  support: [],
  target: 'b1',
  damage,
});

function startingWith(action: ActionShown | null = null): Motion {
  const motion = new Motion();
  motion.jump([figure()], action);
  return motion;
}

test('a turn goes the shorter way round', () => {
  expect(
    poseAlong(
      [
        [0, 0, 10],
        [0, 0, 310],
      ],
      0.5,
    ),
  ).toEqual([0, 0, -20]);
});

test('what is there at the start is not played', () => {
  expect(startingWith(attack(7)).at(0)).toMatchObject({ moving: [], attack: 1 });
});

test('a move follows its waypoints and comes to rest', () => {
  const motion = startingWith();
  motion.play([figure({ at: [20, 20, 0] })], move('m', [10, 10, 0], [20, 10, 0], [20, 20, 0]), 0);
  expect(motion.at(300).moving[0]?.at).toEqual([20, 10, 0]);
  expect(motion.at(600)).toMatchObject({ moving: [], still: [{ at: [20, 20, 0] }] });
});

test('an undo glides straight back, and does not replay the move before', () => {
  const motion = startingWith(move('second', [20, 10, 0], [10, 10, 0]));
  motion.play([figure({ at: [20, 10, 0] })], move('first', [20, 30, 0], [20, 10, 0]), 0);
  expect(motion.at(200).moving[0]?.at).toEqual([15, 10, 0]);
});

test('a figure that leaves the table glides to the edge and then fades', () => {
  const motion = startingWith();
  motion.play([figure({ status: 'exited' })], move('m', [10, 10, 0], [10, 0, 0]), 0);
  expect(motion.at(550).moving).toMatchObject([{ at: [10, 0, 0], opacity: 0.5 }]);
  expect(motion.at(700)).toMatchObject({ moving: [], still: [] });
});

test('a destroyed figure explodes where it stood', () => {
  const motion = startingWith();
  motion.play([figure({ status: 'destroyed' })], null, 0);
  expect(motion.at(150).moving).toMatchObject([{ at: [10, 10, 0], opacity: 0.5 }]);
  expect(motion.at(450).moving).toMatchObject([{ opacity: 0, blast: 0.5 }]);
  expect(motion.at(900).moving).toEqual([]);
});

test('a figure that is hidden only fades', () => {
  const motion = startingWith();
  motion.play([], null, 0);
  expect(motion.at(150).moving[0]).not.toHaveProperty('blast');
});

test('an attack is played once, when its dice fall', () => {
  const motion = startingWith();
  motion.play([figure()], attack(null), 0);
  expect(motion.at(0).attack).toBe(1);
  motion.play([figure()], attack(7), 1000, true);
  expect(motion.at(1900).attack).toBe(0.5);
  motion.play([figure({ yellow: true })], attack(7), 2800, true);
  expect(motion.at(2800).attack).toBe(1);
});
