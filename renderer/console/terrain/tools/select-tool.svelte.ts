import { featureIn, isPiece, pointsOf, sizeOf, type Feature } from '#shared/battle/terrain/features';
import { MOST_CORNERS } from '#shared/battle/terrain/limits';
import { pivotOf } from '#shared/battle/terrain/transforms';
import { between, distance, type Point } from '#shared/geometry/points';
import { handleAt, handlesOf, type Handle } from '../../../board/handles';
import type { BoardPointer, Mark } from '../../../board/marks';
import { copyOf, moved, resized, rotated, withCornerAt, withNewCorner, withoutCorner } from '../edits';
import { featureAt } from '../picking';
import { sizeWords } from '../words';
import type { Workbench } from '../workbench.svelte';
import { arrowKeys, degreesSwept, DRAG_PIXELS, TURN_DEGREES, type Keys, type Tool } from './tool';

/** With no handle, the whole feature is held. */
interface Grip {
  feature: Feature;
  handle: Handle | undefined;
  from: Point;
}

type State = { is: 'idle' } | { is: 'pressing-ground' } | ({ is: 'pressed' | 'dragging' } & Grip);

const CURSORS = { corner: 'crosshair', 'new-corner': 'copy', turn: 'grab', resize: 'nwse-resize' };
const GROWTH = 1.1;

/** Chooses a piece or a wall, and moves, turns, resizes or reshapes it. */
export class SelectTool implements Tool {
  readonly name = 'select';
  #state = $state.raw<State>({ is: 'idle' });
  #hovered = $state<string | null>(null);
  #over = $state<Handle['is'] | null>(null);

  constructor(private readonly bench: Workbench) {}

  get hint(): string {
    const { selected, corner } = this.bench;
    if (!selected) return 'Click any terrain to change it';
    return corner === null ? 'Drag a dot to add a corner' : 'Arrows move the corner, and Delete removes it';
  }

  get cursor(): string {
    if (this.#state.is === 'dragging') return 'grabbing';
    return this.#over ? CURSORS[this.#over] : this.#hovered ? 'move' : 'default';
  }

  get marks(): Mark[] {
    const { selected, table, corner } = this.bench;
    const outline = (feature: Feature) =>
      ({ kind: 'outline', points: pointsOf(feature), closed: isPiece(feature) }) as const;
    const hovered = this.#hovered === selected?.id ? undefined : featureIn(table, this.#hovered);
    const marks: Mark[] = hovered ? [{ ...outline(hovered), tone: 'plain' }] : [];
    if (selected)
      marks.push({
        ...outline(selected),
        tone: 'go',
        grips: 'all',
        corner: corner ?? undefined,
        label: sizeWords(selected),
      });
    return marks;
  }

  get keys(): Keys {
    const { bench } = this;
    const { selected, corner, table } = bench;
    if (this.#state.is === 'dragging') return { escape: () => this.#letGo() };
    if (!selected) return {};
    const points = pointsOf(selected);
    const at = corner === null ? undefined : points[corner];
    const remove = () => (at && corner !== null ? this.#removeCorner(selected, corner) : bench.remove(selected.id));
    const grow = (factor: number): void => {
      const { width, height } = sizeOf(points);
      bench.adjust(resized(selected, [width * factor, height * factor], table, true));
    };
    return {
      ...arrowKeys(([dx, dy]) =>
        bench.adjust(
          at && corner !== null
            ? withCornerAt(selected, corner, [at[0] + dx, at[1] + dy])
            : moved(selected, [dx, dy], table),
        ),
      ),
      q: () => bench.adjust(rotated(selected, -TURN_DEGREES)),
      e: () => bench.adjust(rotated(selected, TURN_DEGREES)),
      '[': () => grow(1 / GROWTH),
      ']': () => grow(GROWTH),
      c: () => (bench.corner = ((corner ?? -1) + 1) % points.length),
      i: () => this.#splitAfter(selected, at ? (corner ?? 0) : 0),
      'ctrl+d': () => bench.add(copyOf(selected, table)),
      delete: remove,
      backspace: remove,
      escape: () => bench.select(at ? selected.id : null),
    };
  }

  /** Whether a press here would take one of the selection's handles, or one is already held. */
  wants(pointer: BoardPointer): boolean {
    return 'feature' in this.#state || this.#handleAt(pointer) !== undefined;
  }

  pointer(pointer: BoardPointer): boolean {
    const { bench } = this;
    const state = this.#state;
    if (pointer.type === 'down') return this.#press(pointer);
    if (pointer.type === 'menu') this.#rightClick(pointer);
    else if (pointer.type === 'cancel') this.#letGo();
    else if (pointer.type === 'move') {
      if ('feature' in state) this.#drag(state, pointer);
      else this.#hover(pointer);
    } else {
      this.#state = { is: 'idle' };
      if (state.is === 'pressing-ground') bench.select(null);
      const shaped = state.is === 'dragging' || (state.is === 'pressed' && state.handle?.is === 'new-corner');
      if (shaped && bench.lifted.length > 0) void bench.put(bench.lifted.slice(0, 1));
    }
    return false;
  }

  leave(): void {
    this.#hovered = this.#over = null;
  }

  #handleAt({ at, scale }: BoardPointer): Handle | undefined {
    const { selected } = this.bench;
    return selected && handleAt(handlesOf(pointsOf(selected), isPiece(selected), scale), at, scale);
  }

  #hover(pointer: BoardPointer): void {
    this.#over = this.#handleAt(pointer)?.is ?? null;
    this.#hovered = this.#over ? null : (featureAt(this.bench.table, pointer.at, pointer.scale)?.id ?? null);
  }

  #press(pointer: BoardPointer): boolean {
    const { bench } = this;
    const handle = this.#handleAt(pointer);
    let feature = handle ? bench.selected : featureAt(bench.table, pointer.at, pointer.scale);
    if (!feature) {
      this.#state = { is: 'pressing-ground' };
      return false;
    }
    bench.select(feature.id);
    if (handle?.is === 'new-corner') {
      feature = this.#grown(feature, handle.index, handle.at);
      if (!feature) return true;
      bench.lift(feature);
    }
    if (handle?.is === 'corner' || handle?.is === 'new-corner') bench.corner = handle.index;
    this.#state = { is: 'pressed', feature, handle, from: pointer.at };
    return true;
  }

  #drag(state: State & Grip, pointer: BoardPointer): void {
    if (state.is === 'pressed' && distance(state.from, pointer.at) * pointer.scale < DRAG_PIXELS) return;
    this.#state = { ...state, is: 'dragging' };
    this.bench.lift(this.#draggedTo(state, pointer));
  }

  #draggedTo({ feature, handle, from }: Grip, { at, shiftKey }: BoardPointer): Feature {
    const { bench } = this;
    const [dx, dy] = [at[0] - from[0], at[1] - from[1]];
    if (!handle) return moved(feature, [bench.rounded(dx), bench.rounded(dy)], bench.table);
    if (handle.is === 'turn') return rotated(feature, degreesSwept(pivotOf(pointsOf(feature)), from, at, bench.snap));
    if (handle.is !== 'resize') return withCornerAt(feature, handle.index, bench.snapped(at));
    const { width, height } = sizeOf(pointsOf(feature));
    const across = bench.rounded(width + dx);
    return resized(
      feature,
      [across, shiftKey && width > 0 ? (height * across) / width : bench.rounded(height + dy)],
      bench.table,
    );
  }

  #letGo(): void {
    if ('feature' in this.#state) this.bench.abandon();
    this.#state = { is: 'idle' };
  }

  #rightClick(pointer: BoardPointer): void {
    const { selected, table } = this.bench;
    const handle = this.#handleAt(pointer);
    if ('feature' in this.#state) this.#letGo();
    else if (selected && handle?.is === 'corner') this.#removeCorner(selected, handle.index);
    else this.bench.select(featureAt(table, pointer.at, pointer.scale)?.id ?? null);
  }

  #grown(feature: Feature, index: number, at: Point): Feature | undefined {
    const grown = withNewCorner(feature, index, at);
    if (!grown) this.bench.refusal = `An outline has at most ${MOST_CORNERS} corners.`;
    return grown ?? undefined;
  }

  #splitAfter(feature: Feature, corner: number): void {
    const points = pointsOf(feature);
    const index = isPiece(feature) ? corner : Math.min(corner, points.length - 2);
    const [from, to] = [points[index], points[(index + 1) % points.length]];
    const grown = from && to && this.#grown(feature, index + 1, between(from, to, 0.5));
    if (!grown) return;
    void this.bench.put([grown]);
    this.bench.corner = index + 1;
  }

  #removeCorner(feature: Feature, index: number): void {
    const { bench } = this;
    const rest = withoutCorner(feature, index);
    bench.corner = null;
    if (rest) void bench.put([rest]);
    else bench.refusal = isPiece(feature) ? 'An outline needs three corners.' : 'A wall needs both its ends.';
  }
}
