import { featureIn, isPiece, pointsOf, sizeOf, type Feature } from '#shared/battle/terrain/features';
import { MOST_CORNERS } from '#shared/battle/terrain/limits';
import { pivotOf } from '#shared/battle/terrain/transforms';
import { between, distance, type Point } from '#shared/geometry/points';
import { handleAt, handlesOf, type Handle } from '../../../board/handles';
import type { BoardPointer, Mark } from '../../../board/marks';
import type { Keys, Tool } from '../../../board/tools/tool';
import { copyOf, moved, resized, rotated, withCornerAt, withNewCorner, withoutCorner } from '../edits';
import { featureAt } from '../picking';
import { sizeWords } from '../words';
import type { TerrainEditor } from '../terrain-editor.svelte';
import { arrowKeys, degreesSwept, DRAG_PIXELS, TURN_DEGREES } from '../../editing/nudging';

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
  #state = $state.raw<State>({ is: 'idle' });
  #hovered = $state<string | null>(null);
  #over = $state<Handle['is'] | null>(null);

  constructor(private readonly editor: TerrainEditor) {}

  get hint(): string {
    const { selected, corner } = this.editor;
    if (!selected) return 'Click any terrain to change it';
    return corner === null ? 'Drag a dot to add a corner' : 'Arrows move the corner, and Delete removes it';
  }

  get cursor(): string {
    if (this.#state.is === 'dragging') return 'grabbing';
    return this.#over ? CURSORS[this.#over] : this.#hovered ? 'move' : 'default';
  }

  get marks(): Mark[] {
    const { selected, table, corner } = this.editor;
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
    const { editor } = this;
    const { selected, corner, table } = editor;
    if (this.#state.is === 'dragging') return { escape: () => this.#letGo() };
    if (!selected) return {};
    const points = pointsOf(selected);
    const at = corner === null ? undefined : points[corner];
    const remove = () => (at && corner !== null ? this.#removeCorner(selected, corner) : editor.remove(selected.id));
    const grow = (factor: number): void => {
      const { width, height } = sizeOf(points);
      editor.adjust(resized(selected, [width * factor, height * factor], table, true));
    };
    return {
      ...arrowKeys(([dx, dy]) =>
        editor.adjust(
          at && corner !== null
            ? withCornerAt(selected, corner, [at[0] + dx, at[1] + dy])
            : moved(selected, [dx, dy], table),
        ),
      ),
      q: () => editor.adjust(rotated(selected, -TURN_DEGREES)),
      e: () => editor.adjust(rotated(selected, TURN_DEGREES)),
      '[': () => grow(1 / GROWTH),
      ']': () => grow(GROWTH),
      c: () => (editor.corner = ((corner ?? -1) + 1) % points.length),
      i: () => this.#splitAfter(selected, at ? (corner ?? 0) : 0),
      'ctrl+d': () => editor.add(copyOf(selected, table)),
      delete: remove,
      backspace: remove,
      escape: () => editor.select(at ? selected.id : null),
    };
  }

  /** Whether a press here would take one of the selection's handles, or one is already held. */
  isOnHandle(pointer: BoardPointer): boolean {
    return 'feature' in this.#state || this.#handleAt(pointer) !== undefined;
  }

  pointer(pointer: BoardPointer): boolean {
    const { editor } = this;
    const state = this.#state;
    if (pointer.type === 'down') return this.#press(pointer);
    if (pointer.type === 'menu') this.#rightClick(pointer);
    else if (pointer.type === 'cancel') this.#letGo();
    else if (pointer.type === 'move') {
      if ('feature' in state) this.#drag(state, pointer);
      else this.#hover(pointer);
    } else {
      this.#state = { is: 'idle' };
      if (state.is === 'pressing-ground') editor.select(null);
      const shaped = state.is === 'dragging' || (state.is === 'pressed' && state.handle?.is === 'new-corner');
      if (shaped && editor.lifted.length > 0) void editor.put(editor.lifted.slice(0, 1));
    }
    return false;
  }

  missed(): void {
    this.#hovered = this.#over = null;
  }

  #handleAt({ at, scale }: BoardPointer): Handle | undefined {
    const { selected } = this.editor;
    return selected && handleAt(handlesOf(pointsOf(selected), isPiece(selected), scale), at, scale);
  }

  #hover(pointer: BoardPointer): void {
    this.#over = this.#handleAt(pointer)?.is ?? null;
    this.#hovered = this.#over ? null : (featureAt(this.editor.table, pointer.at, pointer.scale)?.id ?? null);
  }

  #press(pointer: BoardPointer): boolean {
    const { editor } = this;
    const handle = this.#handleAt(pointer);
    let feature = handle ? editor.selected : featureAt(editor.table, pointer.at, pointer.scale);
    if (!feature) {
      this.#state = { is: 'pressing-ground' };
      return false;
    }
    editor.select(feature.id);
    if (handle?.is === 'new-corner') {
      feature = this.#grown(feature, handle.index, handle.at);
      if (!feature) return true;
      editor.lift(feature);
    }
    if (handle?.is === 'corner' || handle?.is === 'new-corner') editor.corner = handle.index;
    this.#state = { is: 'pressed', feature, handle, from: pointer.at };
    return true;
  }

  #drag(state: State & Grip, pointer: BoardPointer): void {
    if (state.is === 'pressed' && distance(state.from, pointer.at) * pointer.scale < DRAG_PIXELS) return;
    this.#state = { ...state, is: 'dragging' };
    this.editor.lift(this.#draggedTo(state, pointer));
  }

  #draggedTo({ feature, handle, from }: Grip, { at, shiftKey }: BoardPointer): Feature {
    const { editor } = this;
    const [dx, dy] = [at[0] - from[0], at[1] - from[1]];
    if (!handle) return moved(feature, [editor.rounded(dx), editor.rounded(dy)], editor.table);
    if (handle.is === 'turn') return rotated(feature, degreesSwept(pivotOf(pointsOf(feature)), from, at, editor.snap));
    if (handle.is !== 'resize') return withCornerAt(feature, handle.index, editor.snapped(at));
    const { width, height } = sizeOf(pointsOf(feature));
    const across = editor.rounded(width + dx);
    return resized(
      feature,
      [across, shiftKey && width > 0 ? (height * across) / width : editor.rounded(height + dy)],
      editor.table,
    );
  }

  #letGo(): void {
    if ('feature' in this.#state) this.editor.abandon();
    this.#state = { is: 'idle' };
  }

  #rightClick(pointer: BoardPointer): void {
    const { selected, table } = this.editor;
    const handle = this.#handleAt(pointer);
    if ('feature' in this.#state) this.#letGo();
    else if (selected && handle?.is === 'corner') this.#removeCorner(selected, handle.index);
    else this.editor.select(featureAt(table, pointer.at, pointer.scale)?.id ?? null);
  }

  #grown(feature: Feature, index: number, at: Point): Feature | undefined {
    const grown = withNewCorner(feature, index, at);
    if (!grown) this.editor.refusal = `An outline has at most ${MOST_CORNERS} corners.`;
    return grown ?? undefined;
  }

  #splitAfter(feature: Feature, corner: number): void {
    const points = pointsOf(feature);
    const index = isPiece(feature) ? corner : Math.min(corner, points.length - 2);
    const [from, to] = [points[index], points[(index + 1) % points.length]];
    const grown = from && to && this.#grown(feature, index + 1, between(from, to, 0.5));
    if (!grown) return;
    void this.editor.put([grown]);
    this.editor.corner = index + 1;
  }

  #removeCorner(feature: Feature, index: number): void {
    const { editor } = this;
    const rest = withoutCorner(feature, index);
    editor.corner = null;
    if (rest) void editor.put([rest]);
    else editor.refusal = isPiece(feature) ? 'An outline needs three corners.' : 'A wall needs both its ends.';
  }
}
