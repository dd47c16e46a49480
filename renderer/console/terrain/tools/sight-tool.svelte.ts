import { shadowsFrom } from '#shared/battle/terrain/shadows';
import type { Point } from '#shared/geometry/points';
import type { BoardPointer, Mark } from '../../../board/marks';
import type { Workbench } from '../workbench.svelte';
import { arrowKeys, type Keys, type Tool } from './tool';

/** Shows all that can be seen from a point. */
export class SightTool implements Tool {
  readonly name = 'sight';
  readonly cursor = 'crosshair';
  readonly hint = 'Drag the eye. Dark ground is out of sight';
  #eye: Point;
  #pressed = false;

  constructor(private readonly bench: Workbench) {
    this.#eye = $state.raw(bench.centre);
  }

  get marks(): Mark[] {
    return [{ kind: 'sight', from: this.#eye, shadows: shadowsFrom(this.bench.table, this.#eye) }];
  }

  get keys(): Keys {
    return arrowKeys(([dx, dy]) => (this.#eye = this.bench.within([this.#eye[0] + dx, this.#eye[1] + dy])));
  }

  pointer({ type, at }: BoardPointer): boolean {
    if (type !== 'move') this.#pressed = type === 'down';
    if (this.#pressed) this.#eye = this.bench.within(at);
    return true;
  }
}
