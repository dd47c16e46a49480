import type { Table } from '#shared/battle/model';
import { extent, footprint, outerRadius, type Base } from '#shared/geometry/bases';
import { TOLERANCE } from '#shared/geometry/points';
import { squaredGap } from '#shared/geometry/segments';
import type { Border } from '../../games/battle/ground/borders';
import { squaredApart, type Spot } from './spot';
import type { TerrainIndex } from './terrain-index';

/** The rules shrink a moving base by twice this, so what is clear here is clear for them. */
const INSET = TOLERANCE / 2;

/** A base at one heading, which it keeps as it moves. */
export class Collider {
  readonly radius: number;
  /** Half the size of the box round it. */
  readonly across: number;
  readonly down: number;
  private readonly round: boolean;
  private readonly cos: number;
  private readonly sin: number;
  private readonly wide: number;
  private readonly deep: number;

  constructor(
    readonly base: Base,
    readonly degrees: number,
  ) {
    const { right, bottom } = extent(footprint(base, [0, 0, degrees]));
    this.radius = outerRadius(base);
    this.across = right;
    this.down = bottom;
    this.round = 'diameter' in base;
    this.cos = Math.cos((degrees * Math.PI) / 180);
    this.sin = Math.sin((degrees * Math.PI) / 180);
    this.wide = ('width' in base ? base.width : base.diameter) / 2 - INSET;
    this.deep = ('width' in base ? base.depth : base.diameter) / 2 - INSET;
  }

  isOn({ width, height }: Table, { x, y }: Spot): boolean {
    const across = this.across - INSET;
    const down = this.down - INSET;
    return x >= across && y >= down && x <= width - across && y <= height - down;
  }

  /** Whether it can slide from one spot to the other without passing over anything impassable. */
  slides(terrainIndex: TerrainIndex, a: Spot, b: Spot): boolean {
    const room = Math.min(a.clearance, b.clearance);
    if (room < Math.min(this.wide, this.deep, 1)) return false;
    if (room * room - squaredApart(a, b) / 4 > this.radius ** 2) return true;
    return !terrainIndex.impassable.someAlong(a.x, a.y, b.x, b.y, this.radius, (border) => this.meets(border, a, b));
  }

  private meets({ ax, ay, bx, by }: Border, a: Spot, b: Spot): boolean {
    const x = (ax + bx - a.x - b.x) / 2;
    const y = (ay + by - a.y - b.y) / 2;
    const moveX = (b.x - a.x) / 2;
    const moveY = (b.y - a.y) / 2;
    const edgeX = (bx - ax) / 2;
    const edgeY = (by - ay) / 2;
    const { cos, sin, wide, deep, round } = this;
    // Two convex shapes miss each other if their projections across one of their sides do not overlap.
    const parted = (alongX: number, alongY: number): boolean => {
      const body = round
        ? wide * Math.hypot(alongX, alongY)
        : wide * Math.abs(alongX * sin - alongY * cos) + deep * Math.abs(alongX * cos + alongY * sin);
      const lines = Math.abs(alongX * moveY - alongY * moveX) + Math.abs(alongX * edgeY - alongY * edgeX);
      return Math.abs(alongX * y - alongY * x) > body + lines;
    };
    if (parted(cos, sin) || parted(-sin, cos) || parted(moveX, moveY) || parted(edgeX, edgeY)) return false;
    if (!round) return true;
    const skew = Math.abs(moveX * edgeY - moveY * edgeX);
    if (Math.abs(moveX * y - moveY * x) < skew && Math.abs(edgeX * y - edgeY * x) < skew) return true;
    const least = Math.min(
      squaredGap(a.x, a.y, ax, ay, bx, by),
      squaredGap(b.x, b.y, ax, ay, bx, by),
      squaredGap(ax, ay, a.x, a.y, b.x, b.y),
      squaredGap(bx, by, a.x, a.y, b.x, b.y),
    );
    return least <= wide * wide;
  }
}
