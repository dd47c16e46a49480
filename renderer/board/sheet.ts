import { Layer } from 'konva/lib/Layer';
import { Shape } from 'konva/lib/Shape';
import type { Pen } from './paint/pen';

/** A Konva layer that is redrawn only when what it depends on changes. */
export class Sheet {
  readonly layer = new Layer({ listening: false });
  #inputs: readonly unknown[] = [];
  #paint: ((pen: Pen) => void) | null = null;

  constructor() {
    // The painters take the browser's own context, so that a thumbnail can use them without loading Konva.
    this.layer.add(new Shape({ perfectDrawEnabled: false, sceneFunc: (context) => this.#paint?.(context._context) }));
  }

  /** Inputs are compared by identity. With nothing to paint the layer is hidden, which spares the compositor a pass. */
  update(inputs: readonly unknown[], paint: ((pen: Pen) => void) | null): void {
    if (inputs.length === this.#inputs.length && inputs.every((input, index) => input === this.#inputs[index])) return;
    this.#inputs = inputs;
    this.#paint = paint;
    this.layer.visible(paint !== null);
    if (paint) this.layer.drawScene();
  }
}
