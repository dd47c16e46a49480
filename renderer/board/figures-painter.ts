import type { Figure, Fog } from '#shared/battle/views';
import { boxesMeet, boxOver, type Box } from '#shared/geometry/points';
import { BoardLayer } from './board-layer';
import { spaceAround, type BoardState } from './board-state';
import type { Placed } from './motion';
import { paintAreaLabels } from './paint/areas';
import { paintFigures } from './paint/figures';
import { paintLastSeenLabels } from './paint/fog';
import { paintRegionLabels } from './paint/regions';
import { EVERYWHERE, NOWHERE, patchForCaptions, patchForFigures, patchUnder } from './patches';
import type { PlacedCaption } from './captions/captions';
import { paintCaptions } from './captions/paint';

interface Contents {
  /** The last-seen markers that have labels. */
  markers: Fog['markers'];
  names: PlacedCaption[];
  still: Placed[];
  moving: Placed[];
  /** Changes when a font or a picture has loaded. */
  artLoaded: number;
}

/** Paints the figures at rest and their labels. Moving ones are left out, so that an animation repaints none of this. */
export class FiguresPainter {
  readonly layer = new BoardLayer();
  /** Where the regions and the markers have their labels. */
  labels: Box[] = [];
  /** What the layer was painted from. */
  #resting = { all: [] as Figure[], away: '', figures: [] as Figure[], names: [] as PlacedCaption[] };

  /** Returns the patch that has changed. */
  draw(state: BoardState, { markers, names, still, moving, artLoaded }: Contents): Box {
    const { scene, viewport, pixelRatio } = state;
    const away = moving.map(({ figure }) => figure.id);
    const { layer } = this;
    const last = this.#resting;
    // A region's label keeps clear of the figures, so any of them may move it.
    const isLabelled = [scene.zones, scene.exits, scene.areas ?? [], markers].some(({ length }) => length > 0);
    const isStale = layer.takeInputs([
      isLabelled && state.covered,
      markers,
      viewport,
      pixelRatio,
      artLoaded,
      scene.table,
      scene.zones,
      scene.exits,
      scene.areas,
    ]);
    if (!isStale && scene.figures === last.all && away.join() === last.away && names === last.names) return NOWHERE;

    const figures = scene.figures.filter(({ id }) => !away.includes(id));
    this.#resting = { all: scene.figures, away: away.join(), figures, names };
    const recaptioned = patchForCaptions(last.names, names, viewport);
    const patch =
      isStale || isLabelled ? EVERYWHERE : boxOver([recaptioned, patchForFigures(last.figures, figures, viewport)]);
    layer.repaint(patch, (ctx) => {
      const space = spaceAround(state);
      paintCaptions(ctx, viewport, names);
      for (const box of [...state.covered, ...names.map((name) => name.box)]) space.reserve(box);
      const taken = space.reserved.length;
      paintRegionLabels(ctx, viewport, scene, space);
      paintAreaLabels(ctx, viewport, scene, space);
      paintLastSeenLabels(ctx, viewport, markers, space);
      this.labels = space.reserved.slice(taken);
      paintFigures(
        ctx,
        viewport,
        still.filter((placed) => boxesMeet(patch, patchUnder(placed, viewport))),
      );
    });
    return patch;
  }
}
