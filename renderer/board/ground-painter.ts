import { boxOver, type Box } from '#shared/geometry/points';
import { needsOutlines, type BoardState } from './board-state';
import { GroundLayers } from './ground-layers';
import { paintBackdrop } from './markers/backdrop';
import { imageAt } from './markers/images';
import { paintCovered } from './markers/map-cover';
import { paintAreas } from './paint/areas';
import { paintFog, paintLastSeen } from './paint/fog';
import { paintRegions } from './paint/regions';
import { paintObjectives } from './paint/terrain/objectives';
import { TerrainCache } from './terrain-cache';
import type { PlacedCaption } from './captions/captions';
import { paintGrid } from './captions/paint';

const NO_KINDS: PlacedCaption[] = [];

/** Paints all that lies under the figures and seldom changes: terrain, fog, zones, objectives, areas and the grid. */
export class GroundPainter {
  readonly #layers = new GroundLayers();
  readonly #container: HTMLElement;
  readonly #terrain: TerrainCache;

  /** `onterrain` is called when a sharper picture of the terrain is ready to be drawn. */
  constructor(container: HTMLElement, onterrain: () => void) {
    this.#container = container;
    this.#terrain = new TerrainCache(onterrain);
  }

  /** Returns the patch that has changed. */
  draw(state: BoardState, kinds: PlacedCaption[], artLoaded: number): Box {
    const { scene, marks, viewport, pixelRatio } = state;
    const { camera, view } = viewport;
    // A backdrop covers the ground, which would be painted for nothing.
    const hasGround = scene.backdrop === undefined;
    const pictures = hasGround ? this.#terrain.update(scene.table, { camera, view, pixelRatio }) : [];
    // For the tests and benchmarks, which wait for it.
    const progress = !hasGround || this.#terrain.isFinished ? 'finished' : pictures.length > 0 ? 'coarse' : 'flat';
    if (this.#container.dataset.ground !== progress) this.#container.dataset.ground = progress;
    const isShown = needsOutlines(state);
    const areas = marks.flatMap((mark) => (mark.kind === 'area' && !(isShown && mark.coming) ? [mark.region] : []));
    const backdrop = scene.backdrop === undefined ? null : imageAt(scene.backdrop);
    const fonts = (viewport.references === true || scene.fog !== undefined) && artLoaded;
    const inputs = [
      fonts,
      backdrop,
      scene.table,
      scene.zones,
      scene.exits,
      scene.holders,
      scene.areas,
      scene.fog,
      scene.cover,
      ...pictures,
    ];
    const repainted = this.#layers.rest(viewport, pixelRatio, inputs, (ctx) => {
      paintCovered(ctx, viewport, scene, () => this.#terrain.paint(ctx, viewport, scene.table, pictures));
      if (backdrop) paintBackdrop(ctx, viewport.camera, scene.table, backdrop);
      if (scene.fog?.eyes) paintFog(ctx, viewport, scene.table, scene.fog.eyes);
      paintRegions(ctx, viewport, scene);
      paintObjectives(ctx, viewport, scene);
      paintAreas(ctx, viewport, scene);
      if (scene.fog) paintLastSeen(ctx, viewport, scene.fog.markers);
      if (viewport.references) paintGrid(ctx, viewport, scene.table);
    });
    // A piece's kind matters to a move. Once an attack is declared it only hides the art.
    const isAimed = state.action?.kind === 'attack' && state.action.damage === null;
    const plan = { table: scene.table, areas, kinds: isAimed ? NO_KINDS : kinds, isShown };
    return boxOver([repainted, this.#layers.plan(viewport, pixelRatio, plan)]);
  }

  copyTo(ctx: CanvasRenderingContext2D): void {
    this.#layers.copyTo(ctx);
  }

  destroy(): void {
    this.#terrain.destroy();
    this.#layers.destroy();
  }
}
