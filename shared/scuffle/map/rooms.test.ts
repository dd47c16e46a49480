import { expect, test } from 'vitest';
import { asKind } from '../../battle/terrain/features';
import { USUAL } from '../../battle/terrain/kinds';
import { boxAround } from '../../geometry/points';
import { isWithin } from '../../geometry/region-edges';
import { brushed, differenceOf, unionOf } from '../../geometry/regions';
import { mapOn } from './changes';
import { knownTable } from './known-table';
import { coverFor, roomAt } from './rooms';

const points = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));
const wall = (text, kind = 'wall') => asKind({ id: text, points: points(text) }, kind);
const tableWith = (...walls) => ({ width: 60, height: 40, terrain: [], walls });
const eastEdge = (table) => boxAround(roomAt(table, [5, 5]).flat()).right;

test.each([
  ['a closed door', wall('30,15 30,25', 'door')],
  ['an open door', { ...wall('30,15 30,25'), door: 'open' }],
  ['a window', wall('30,15 30,25', 'window')],
  ['a wall that misses by 1.4 cm', wall('30,16.4 30,23.6')],
])('%s bounds a room, which reaches 0.2 cm past its walls', (_, between) => {
  expect(eastEdge(tableWith(wall('30,0 30,15'), between, wall('30,25 30,39')))).toBe(30.2);
});

test('a gap of 2 cm is a way through, and a wall is in no room', () => {
  const table = tableWith(wall('30,0 30,15'), wall('30,17 30,40'));
  expect(eastEdge(table)).toBe(60.2);
  expect(roomAt(table, [30, 5])).toBeNull();
});

test('a pillar is revealed with its room, but not a closet with a door or a sealed vault', () => {
  const table = tableWith(
    wall('10,10 15,10 15,15 10,15 10,10'),
    wall('20,10 20,15 25,15 25,10'),
    wall('25,10 20,10', 'door'),
    wall('35,10 50,10 50,25 35,25 35,10'),
  );
  const hall = roomAt(table, [5, 5]);
  expect(points('12,12 22,12 40,20').map((at) => isWithin(hall, at))).toEqual([true, false, false]);
  expect(boxAround(roomAt(table, [22, 12]).flat())).toEqual({ left: 19.8, top: 9.8, right: 25.2, bottom: 15.2 });
});

test('a room that is covered again leaves its neighbour the wall between them, and nothing else', () => {
  const table = tableWith(wall('30,0 30,40'));
  const [west, east] = points('5,5 50,5').map((at) => roomAt(table, at));
  const both = unionOf(west, east);
  const left = differenceOf(both, coverFor(east, both));
  expect(boxAround(left.flat())).toEqual({ left: -0.2, top: -0.2, right: 30.2, bottom: 40.2 });
  expect(differenceOf(left, coverFor(west, left))).toEqual([]);
});

test('the players’ table has the revealed part of each piece and wall, with no name, lock or stub', () => {
  const crates = { id: 't9', kind: 'rubble', name: 'Bomb', outline: points('20,5 40,5 40,9 20,9'), ...USUAL.rubble };
  const walls = [wall('0,30 50,30'), wall('30,20 50,20'), { ...wall('30,0 30,40', 'door'), locked: true }];
  const table = { ...tableWith(...walls), terrain: [crates, { ...crates, outline: points('50,5 55,5 55,9') }] };
  const known = knownTable(table, roomAt(table, [5, 5]));
  expect(known.terrain.map(({ outline }) => outline)).toEqual([points('20,5 30.2,5 30.2,9 20,9')]);
  expect(known.walls.map((each) => each.points)).toEqual([points('0,30 30.2,30'), points('30,0 30,30.2')]);
  expect(JSON.stringify(known)).not.toMatch(/Bomb|t9|locked/);
});

test('a dab of the brush is a disc', () => {
  const dab = brushed(points('10,10 10,10'), 3);
  expect(points('12.8,10 12.3,12.3').map((at) => isWithin(dab, at))).toEqual([true, false]);
});

test('a map with walls or a picture starts covered, and open ground revealed', () => {
  const tables = [tableWith(wall('30,0 30,40')), { ...tableWith(), picture: 'a.webp' }, tableWith()];
  expect(tables.map((table) => isWithin(mapOn(table, '', 'id').revealed, [60, 40]))).toEqual([false, false, true]);
});
