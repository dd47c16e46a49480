import type { Battle, Scenario, Wall } from '#shared/battle/model';
import { distance, type Point } from '#shared/geometry/points';
import { builtInScenario } from '../../../electron/games/battle/content/catalogue';
import { usualBattle } from './battles';

const SEGMENTS = 5000;
const SEGMENTS_A_PILLAR = 125;
const CLEARANCE_CM = 6;

/**
 * The usual battle, with its terrain and armies, and 40 ragged pillars of 125 segments packed onto the same table.
 * Each segment is a wall of its own, as some exporters write them.
 */
export function walledBattle(): Battle {
  const usual = usualBattle();
  const { width, height } = usual.table;
  const walls: Wall[] = [];
  for (let tried = 1; walls.length < SEGMENTS; tried++) {
    // These two ratios scatter points evenly.
    const centre: Point = [((tried * 0.7548777) % 1) * width, ((tried * 0.5698403) % 1) * height];
    if (usual.units.some(({ at }) => distance(at, centre) < CLEARANCE_CM)) continue;
    const corner = (index: number): Point => {
      const angle = (2 * Math.PI * index) / SEGMENTS_A_PILLAR;
      const radius = 1.1 + 0.25 * Math.sin(3 * angle + tried) + 0.1 * Math.sin(17 * angle);
      return [centre[0] + radius * Math.cos(angle), centre[1] + radius * Math.sin(angle)];
    };
    for (let index = 0; index < SEGMENTS_A_PILLAR; index++) {
      walls.push({ id: `w${walls.length}`, points: [corner(index), corner(index + 1)], door: null });
    }
  }
  return { ...usual, table: { ...usual.table, walls } };
}

const ROOM_CM = 20;
const [ROOMS_ACROSS, ROOMS_DOWN] = [8, 5];
const DOOR_CM = 6;
const SEGMENTS_A_STRETCH = 8;

/** A Pitched Battle on a map of 160 by 100 cm: 40 rooms with ragged walls, 1,072 segments in all, and 67 closed doors. */
export function roomsScenario(): Scenario {
  const walls: Wall[] = [];
  const add = (points: Point[], door: Wall['door']) => walls.push({ id: `w${walls.length}`, points, door });
  /** `at` gives the point so far along the side of a room, and so far off its line. */
  const addSide = (at: (along: number, off: number) => Point) => {
    const door = 3 + ((walls.length * 5) % 8);
    const stretch = (from: number, to: number) =>
      Array.from({ length: SEGMENTS_A_STRETCH + 1 }, (_, index) => {
        const share = index / SEGMENTS_A_STRETCH;
        return at(from + share * (to - from), index % SEGMENTS_A_STRETCH === 0 ? 0 : 0.3 * Math.sin(index * 2.4));
      });
    add(stretch(0, door), null);
    add([at(door, 0), at(door + DOOR_CM, 0)], 'closed');
    add(stretch(door + DOOR_CM, ROOM_CM), null);
  };
  for (let row = 0; row < ROOMS_DOWN; row++) {
    for (let column = 0; column < ROOMS_ACROSS; column++) {
      const [x, y] = [column * ROOM_CM, row * ROOM_CM];
      if (row > 0) addSide((along, off) => [x + along, y + off]);
      if (column > 0) addSide((along, off) => [x + off, y + along]);
    }
  }
  const table = { width: ROOMS_ACROSS * ROOM_CM, height: ROOMS_DOWN * ROOM_CM, terrain: [], walls };
  return { ...builtInScenario('Market Day at Tolliver'), table, readyForces: { red: [], blue: [] } };
}
