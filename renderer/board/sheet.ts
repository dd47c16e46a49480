import { Layer } from 'konva/lib/Layer';
import { Shape } from 'konva/lib/Shape';
import type { Pen } from './paint/pen';

/** A Konva layer that is redrawn only when what it depends on changes. */
export class Sheet {
  readonly layer = new Layer({ listening: false });
  #inputs: readonly unknown[] = [];
  #paint: ((pen: Pen) => void) | null = null;

  /**
   * With nothing to paint a layer is hidden, which spares the compositor a pass. A `ready` one is only wiped: a hidden
   * canvas gives up its buffers, and getting them back costs the first frames of a drag.
   */
  constructor(private readonly ready: boolean) {
    // The painters take the browser's own context, so that a thumbnail can use them without loading Konva.
    this.layer.add(new Shape({ perfectDrawEnabled: false, sceneFunc: (context) => this.#paint?.(context._context) }));
  }

  /** Inputs are compared by identity. */
  update(inputs: readonly unknown[], paint: ((pen: Pen) => void) | null): void {
    if (inputs.length === this.#inputs.length && inputs.every((input, index) => input === this.#inputs[index])) return;
    this.#inputs = inputs;
    if (!paint && !this.#paint && this.layer.visible() === this.ready) return;
    this.#paint = paint;
    this.layer.visible(this.ready || paint !== null);
    if (this.layer.visible()) this.layer.drawScene();
  }
}
