import type { Wall } from '#shared/battle/model';
import { wallKindOf } from '#shared/battle/terrain/features';
import { between, boxAround, boxesMeet, consecutive, distance } from '#shared/geometry/points';
import { darker, mix } from '../relief/colour';
import { Kit } from '../relief/kit';
import { boxOf } from '../relief/pane';
import type { Relief } from '../relief/relief';
import { HAZARD, LAMPS, METAL, type World } from '../worlds';

const TALL = 1.25;
const PANEL = 2.6;

/** A straight stretch: `a` is half its length and `b` half its thickness. */
interface Stretch {
  kit: Kit;
  a: number;
  b: number;
  hull: number;
}

function buildWall({ kit, a, b, hull }: Stretch): void {
  kit.box(0, 0, a + b, b, TALL - 0.2, hull, { round: b, bevel: b * 0.45, rise: 0.2, rim: darker(hull, 0.3) });
}

function trimWall({ kit, a, b, hull }: Stretch): void {
  if (a < 0.5) return;
  kit.paint(0, 0, a, b * 0.28, METAL.dark, { opacity: 0.75 });
  const panels = Math.max(1, Math.round((2 * a) / PANEL));
  for (let post = 0; post <= panels; post++) {
    const u = (2 * a * post) / panels - a;
    kit.box(u, 0, b * 0.75, b * 1.3, TALL, darker(hull, 0.15), { cut: b * 0.4, bevel: 0.1, rise: 0.1 });
    if (post % 2 === 1) kit.lamp(u - a / panels, 0, Math.min(0.4, a / 3), 0.04, LAMPS.cool);
  }
}

function buildWindow({ kit, a, b }: Stretch): void {
  kit.box(0, 0, a, b, 0.25, METAL.dark);
  kit.dome(0, 0, a, b * 0.62, 0.32, 0x62c4e4, { gloss: 0.8, glow: 0.3 });
  kit.slats(0, 0, a, b, 1.2, METAL.pale, 0.35);
}

function buildClosedDoor({ kit, a, b }: Stretch): void {
  kit.box(0, 0, a, b * 0.9, TALL * 0.7, HAZARD);
  for (let u = 0.4 - a; u < a - 0.3; u += 0.6) kit.paint(u, 0, b * 0.85, 0.11, METAL.dark, { turn: 1 });
  kit.paint(0, 0, 0.04, b * 0.9, METAL.dark);
}

/** Only the track that it slides in. */
function buildOpenDoor({ kit, a, b }: Stretch): void {
  kit.paint(0, 0, a, b * 0.8, METAL.dark, { opacity: 0.4 });
  kit.slats(0, 0, a, b * 0.2, 0.7, LAMPS.green, 0.6);
}

const BUILDERS = { wall: buildWall, window: buildWindow, closed: buildClosedDoor, open: buildOpenDoor };

export function buildWalls(relief: Relief, world: World, walls: readonly Wall[]): void {
  // A wall stays two pixels thick from any distance.
  const b = Math.max(0.32, 1.2 / relief.scale);
  const hull = mix(world.hulls[0], world.paving, 0.25);
  const near = boxOf(relief.pane, 1 + b);
  const stretchesOf = ({ points }: Wall): Stretch[] =>
    consecutive(points)
      .filter((ends) => boxesMeet(near, boxAround(ends)))
      .map(([from, to]) => {
        const kit = new Kit(relief, ...between(from, to, 0.5), Math.atan2(to[1] - from[1], to[0] - from[0]));
        return { kit, a: distance(from, to) / 2, b, hull };
      });
  const isSolid = (wall: Wall): boolean => wallKindOf(wall) === 'wall';

  const openings = walls.filter((wall) => !isSolid(wall));
  for (const wall of openings) stretchesOf(wall).forEach(BUILDERS[wall.door ?? 'window']);
  const solid = walls.filter(isSolid).flatMap(stretchesOf);
  solid.forEach(BUILDERS.wall);
  solid.forEach(trimWall);
  for (const { points, door } of openings) {
    for (const end of [...points.slice(0, 1), ...points.slice(-1)]) {
      const post = new Kit(relief, ...end);
      post.box(0, 0, b * 1.4, b * 1.4, TALL + 0.1, METAL.middle, { cut: b * 0.8, bevel: 0.1, rise: 0.1 });
      post.lamp(0, 0, b * 0.45, b * 0.45, door === 'open' ? LAMPS.green : door ? LAMPS.warm : LAMPS.cool);
    }
  }
}
