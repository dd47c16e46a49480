import type { Piece } from '#shared/battle/model';
import { asKind, isWall, withPoints, type Feature, type WallKind } from '#shared/battle/terrain/features';
import { USUAL } from '#shared/battle/terrain/kinds';
import { MOST_CORNERS } from '#shared/battle/terrain/limits';
import type { TerrainKind } from '#shared/battle/terms';
import { distance, type Point } from '#shared/geometry/points';
import { shownLength } from '#shared/shown-lengths';
import type { BoardPointer, Mark } from '../../../board/marks';
import type { Keys, Tool } from '../../../board/tools/tool';
import { doorwayFor } from '../doorway';
import { WALL_HIT_PIXELS, wallNear } from '../picking';
import { liftedMark, type TerrainEditor } from '../terrain-editor.svelte';

export type Drawing = 'outline' | WallKind;

/** In pixels: how near a click must be to a point to mean that point, and the spacing of corners drawn freehand. */
const SAME_POINT = 8;
const FREEHAND_STEP = 22;

const HINTS: Record<Drawing, string> = {
  outline: 'Click each corner and then the first again, or drag all the way round',
  wall: 'Click along the wall, and twice at its end',
  door: 'Click both ends. Along a wall, it cuts a doorway',
  window: 'Click both ends. Along a wall, it takes the wall’s place',
};

/** Draws an outline, a wall, a door or a window, point by point. */
export class DrawTool implements Tool {
  readonly cursor = 'crosshair';
  readonly hint: string;
  /** What an outline is filled with. */
  kind = $state<TerrainKind>('wood');
  #points = $state.raw<Point[]>([]);
  #next = $state.raw<Point | null>(null);
  /** How many points there were before the press that is under way. */
  #before: number | null = null;

  constructor(
    private readonly editor: TerrainEditor,
    readonly name: Drawing,
  ) {
    this.hint = HINTS[name];
  }

  get canFinish(): boolean {
    return this.#points.length >= this.#fewest;
  }

  get marks(): Mark[] {
    const last = this.#points.at(-1);
    const points = this.#next ? [...this.#points, this.#next] : this.#points;
    if (points.length === 0) return [];
    const label =
      last && this.#next && distance(last, this.#next) > 0 ? shownLength(distance(last, this.#next)) : undefined;
    const line: Mark = { kind: 'outline', points, closed: false, tone: 'go', grips: 'corner', label };
    return points.length < this.#fewest ? [line] : [liftedMark(this.editor.mirrored([this.#featureOf(points)])), line];
  }

  get keys(): Keys {
    return {
      enter: () => this.finish(),
      backspace: () => (this.#points = this.#points.slice(0, -1)),
      escape: this.#points.length > 0 && (() => (this.#points = [])),
    };
  }

  pointer({ type, at, scale }: BoardPointer): boolean {
    const point = this.#aimed(at, scale);
    const last = this.#points.at(-1);
    const pixels = last ? distance(last, point) * scale : Infinity;
    const before = this.#before;
    this.#next = point;
    if (type !== 'move') this.#before = type === 'down' ? this.#points.length : null;

    if (type === 'menu') this.finish();
    else if (type === 'down') this.#click(point, scale);
    else if (before === null || type === 'cancel') return false;
    else if (this.name !== 'outline') {
      if (type === 'up' && pixels > SAME_POINT) this.#click(point, scale);
    } else if (type === 'move' && pixels >= FREEHAND_STEP) this.#extend(point);
    else if (type === 'up' && before === 0 && this.canFinish) this.finish();
    return true;
  }

  fillWith(kind: TerrainKind): void {
    this.kind = kind;
  }

  finish(): void {
    if (this.canFinish) this.placeAlong(this.#points);
    else this.editor.take(null);
  }

  placeAlong(points: Point[]): void {
    const feature = this.#featureOf(points);
    const doorway = isWall(feature) && this.#isOpening ? doorwayFor(this.editor.table, feature) : undefined;
    this.editor.add(feature, doorway?.walls, doorway?.removed);
  }

  get #isOpening(): boolean {
    return this.name === 'door' || this.name === 'window';
  }

  get #fewest(): number {
    return this.name === 'outline' ? 3 : 2;
  }

  #featureOf(points: Point[]): Feature {
    const { kind, name } = this;
    const id = this.editor.freshId;
    if (name === 'outline')
      return withPoints<Piece>({ id, kind, outline: [], ...USUAL[kind], objective: false }, points);
    return withPoints(asKind({ id, points }, name), points);
  }

  /** Walls snap to other walls, since sight gets through the smallest gap. */
  #aimed(at: Point, scale: number): Point {
    const { editor } = this;
    const reach = WALL_HIT_PIXELS / scale;
    const near = this.name === 'outline' ? null : wallNear(editor.table, at, reach);
    if (!near) return editor.snapped(at);
    return (
      near.leg.find((end) => distance(end, at) <= reach) ??
      wallNear(editor.table, editor.snapped(at), reach)?.at ??
      near.at
    );
  }

  #click(point: Point, scale: number): void {
    const isAt = (other: Point | undefined): other is Point =>
      other !== undefined && distance(other, point) * scale <= SAME_POINT;
    const [first] = this.#points;
    if (isAt(this.#points.at(-1))) {
      if (this.canFinish) this.finish();
    } else if (isAt(first) && this.#points.length > 2) {
      this.placeAlong(this.name === 'wall' ? [...this.#points, first] : this.#points);
    } else {
      this.#extend(point);
      if (this.#isOpening && this.canFinish) this.finish();
    }
  }

  #extend(point: Point): void {
    if (this.#points.length < MOST_CORNERS) this.#points = [...this.#points, point];
    else this.editor.refusal = `That is the most corners that can be drawn at once: ${MOST_CORNERS}. Enter finishes.`;
  }
}
