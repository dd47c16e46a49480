import { shadowsFrom } from '#shared/battle/terrain/shadows';
import type { Point } from '#shared/geometry/points';
import type { BoardPointer, Mark } from '../../../board/marks';
import type { Keys, Tool } from '../../../board/tools/tool';
import type { TerrainEditor } from '../terrain-editor.svelte';
import { arrowKeys } from '../../editing/nudging';

/** Shows all that can be seen from a point. */
export class SightTool implements Tool {
  readonly name = 'sight';
  readonly cursor = 'crosshair';
  readonly hint = 'Drag the eye. Dark ground is out of sight';
  #eye: Point;
  #pressed = false;

  constructor(private readonly editor: TerrainEditor) {
    this.#eye = $state.raw(editor.centre);
  }

  get marks(): Mark[] {
    return [{ kind: 'sight', from: this.#eye, shadows: shadowsFrom(this.editor.table, this.#eye) }];
  }

  get keys(): Keys {
    return arrowKeys(([dx, dy]) => (this.#eye = this.editor.within([this.#eye[0] + dx, this.#eye[1] + dy])));
  }

  pointer({ type, at }: BoardPointer): boolean {
    if (type !== 'move') this.#pressed = type === 'down';
    if (this.#pressed) this.#eye = this.editor.within(at);
    return true;
  }
}
