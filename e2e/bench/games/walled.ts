import type { Battle, Wall } from '#shared/battle/model';
import { distance, type Point } from '#shared/geometry/points';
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
