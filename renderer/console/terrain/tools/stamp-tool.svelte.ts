import type { Piece } from '#shared/battle/model';
import { withPoints } from '#shared/battle/terrain/features';
import { stamped } from '#shared/battle/terrain/stamps';
import { shifted, turned } from '#shared/battle/terrain/transforms';
import type { TerrainKind } from '#shared/battle/terms';
import type { Point } from '#shared/geometry/points';
import type { BoardPointer, Mark } from '../../../board/marks';
import type { Keys, Tool } from '../../../board/tools/tool';
import { liftedMark, type TerrainEditor } from '../terrain-editor.svelte';
import { TURN_DEGREES } from '../../editing/nudging';

/** A new piece that follows the pointer until it is put down. */
export class StampTool implements Tool {
  readonly cursor = 'copy';
  readonly hint = 'Click to place it; Shift-click for several';
  /** Centred on (0, 0). */
  #shape: Piece;
  /** Null while the pointer is off the table. */
  #at = $state.raw<Point | null>(null);
  #pressed = false;

  constructor(
    private readonly editor: TerrainEditor,
    readonly name: TerrainKind,
  ) {
    this.#shape = $state.raw(stamped({ id: '', kind: name, at: [0, 0] }, Math.random));
  }

  get marks(): Mark[] {
    if (!this.#at) return [];
    const piece = this.#pieceAt(this.#at);
    return [
      liftedMark(this.editor.mirrored([piece])),
      { kind: 'outline', points: piece.outline, closed: true, tone: 'go' },
    ];
  }

  get keys(): Keys {
    const turn = (degrees: number) => () =>
      (this.#shape = withPoints(this.#shape, turned(this.#shape.outline, degrees)));
    return { q: turn(-TURN_DEGREES), e: turn(TURN_DEGREES) };
  }

  pointer({ type, at, shiftKey }: BoardPointer): boolean {
    const { width, height } = this.editor.table;
    const onTable = at[0] >= 0 && at[0] <= width && at[1] >= 0 && at[1] <= height;
    this.#at = onTable ? this.editor.snapped(at) : null;
    if (type === 'menu') this.editor.take(null);
    if (type === 'up' && this.#pressed) this.drop(shiftKey);
    if (type !== 'move') this.#pressed = type === 'down';
    return true;
  }

  drop(again = false): void {
    if (!this.#at) return;
    this.placeAt(this.#at);
    if (again) this.editor.take(new StampTool(this.editor, this.name));
  }

  placeAt(at: Point): void {
    this.editor.add(this.#pieceAt(at));
  }

  #pieceAt(at: Point): Piece {
    return withPoints({ ...this.#shape, id: this.editor.freshId }, shifted(this.#shape.outline, at));
  }
}
