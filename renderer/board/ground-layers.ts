import type { Table } from '#shared/battle/model';
import { boxAround, boxOver, type Box } from '#shared/geometry/points';
import type { Region } from '#shared/geometry/polygons';
import { BoardLayer } from './board-layer';
import { allToView } from './camera';
import type { Viewport } from './figure-layout';
import { paintOutlines } from './paint/terrain/outlines';
import { paintArea } from './paint/under-marks';
import { EVERYWHERE, fringed, NOWHERE, patchForCaptions } from './patches';
import type { PlacedCaption } from './captions/captions';
import { paintCaptions } from './captions/paint';

interface Plan {
  table: Table;
  areas: readonly Region[];
  kinds: PlacedCaption[];
  isShown: boolean;
}

/**
 * The ground as it is at rest, and as it is while an order is planned: with the terrain's outlines and kinds, and any reach.
 * Play goes from one to the other at every turn, so both are kept.
 */
export class GroundLayers {
  readonly #plain = new BoardLayer();
  readonly #planning = new BoardLayer();
  #shown = this.#plain;
  /** The areas on the planning layer. Null if the ground has changed since it was painted. */
  #areas: readonly Region[] | null = null;
  #kinds: PlacedCaption[] = [];

  /** Paints the ground at rest, if its inputs have changed. Gives the patch that has changed, as `plan` does. */
  rest(viewport: Viewport, ratio: number, inputs: unknown[], paint: (ctx: CanvasRenderingContext2D) => void): Box {
    if (!this.#plain.takeInputs([viewport, ratio, ...inputs])) return NOWHERE;
    this.#plain.resize(viewport.view, ratio);
    this.#plain.repaint(EVERYWHERE, paint);
    this.#areas = null;
    return EVERYWHERE;
  }

  /** Unless the plan `isShown`, its areas are only made ready. */
  plan(viewport: Viewport, ratio: number, { table, areas, kinds, isShown }: Plan): Box {
    const before = this.#shown;
    this.#shown = isShown ? this.#planning : this.#plain;
    const switched = before === this.#shown ? NOWHERE : EVERYWHERE;
    const last = this.#areas;
    const isPainted = last?.length === areas.length && last.every((area, index) => area === areas[index]);
    if ((isPainted && kinds === this.#kinds) || (!isShown && areas.length === 0)) return switched;

    const spanOf = (area: Region): Box => boxAround(allToView(viewport.camera, area.flat()));
    const reworded = patchForCaptions(this.#kinds, kinds, viewport);
    const patch = last ? fringed([reworded, ...[...last, ...areas].map(spanOf)], viewport) : EVERYWHERE;
    this.#kinds = kinds;
    this.#areas = areas;
    this.#planning.resize(viewport.view, ratio);
    this.#planning.repaint(patch, (ctx) => {
      this.#plain.copyTo(ctx);
      paintOutlines(ctx, viewport, table);
      for (const area of areas) paintArea(ctx, viewport, area);
      paintCaptions(ctx, viewport, this.#kinds);
    });
    if (isShown) return boxOver([switched, patch]);
    this.#planning.flush();
    return switched;
  }

  copyTo(ctx: CanvasRenderingContext2D): void {
    this.#shown.copyTo(ctx);
  }

  destroy(): void {
    this.#plain.konva.destroy();
    this.#planning.konva.destroy();
  }
}
