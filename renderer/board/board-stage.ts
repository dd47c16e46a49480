import Konva from 'konva/lib/Core';
import type { Stage } from 'konva/lib/Stage';
import type { Table } from '#shared/battle/model';
import type { ActionShown, Figure, Fog, Scene } from '#shared/battle/views';
import { boxOver } from '#shared/geometry/points';
import { signatureOf } from '#shared/wire';
import { beforePaint, cancelBeforePaint } from '../ui/frames';
import { figureBoxes, type BoardState } from './board-state';
import { Compositor } from './compositor';
import { deduplicate } from './deduplicate';
import type { Viewport } from './figure-layout';
import { FiguresPainter } from './figures-painter';
import { GroundPainter } from './ground-painter';
import { imageLoads } from './markers/images';
import { Motion } from './motion';
import { labelledMarkers, markerBox } from './paint/fog';
import { Lettering } from './captions/lettering';

// Otherwise each change to a layer asks for a frame of its own, and draws it a second time.
Konva.autoDrawEnabled = false;

/**
 * Decides when the board is drawn. The ground and the figures each have a layer, and the compositor puts them together on a
 * third. Only that one is in the page, since with no graphics card every canvas there is blended for every frame.
 */
export class BoardStage {
  readonly #stage: Stage;
  readonly #ground: GroundPainter;
  readonly #figures = new FiguresPainter();
  readonly #compositor: Compositor;
  readonly #motion = new Motion();
  readonly #lettering = new Lettering();
  readonly #deduplicated = {
    table: deduplicate<Table>(signatureOf),
    figures: deduplicate<Figure[]>(),
    zones: deduplicate<Scene['zones']>(),
    exits: deduplicate<Scene['exits']>(),
    holders: deduplicate<Scene['holders']>(),
    areas: deduplicate<Scene['areas']>(),
    fog: deduplicate<Scene['fog']>(),
    markers: deduplicate<Fog['markers']>(),
    cover: deduplicate<Scene['cover']>(),
    action: deduplicate<ActionShown | null>(),
    viewport: deduplicate<Viewport>(),
  };
  #state: BoardState | null = null;
  /** What the lettering was last placed round. */
  #lettered: unknown[] = [];
  /** The next step of an animation. */
  #frame: number | null = null;
  #artLoaded = 0;

  constructor(container: HTMLDivElement) {
    this.#stage = new Konva.Stage({ container, width: 0, height: 0, listening: false });
    this.#ground = new GroundPainter(container, () => this.#requestFrame());
    this.#compositor = new Compositor(this.#ground, this.#figures.layer);
    this.#stage.add(this.#compositor.layer.konva);
    document.fonts.addEventListener('loadingdone', this.#onArtLoaded);
    imageLoads.addEventListener('load', this.#onArtLoaded);
  }

  show(next: BoardState): void {
    const { table, figures, zones, exits, holders, areas, fog, cover, action, viewport } = this.#deduplicated;
    const scene = {
      ...next.scene,
      table: table(next.scene.table),
      figures: figures(next.scene.figures),
      zones: zones(next.scene.zones),
      exits: exits(next.scene.exits),
      holders: holders(next.scene.holders ?? []),
      areas: areas(next.scene.areas ?? []),
      fog: next.scene.fog && fog(next.scene.fog),
      cover: next.scene.cover && cover(next.scene.cover),
    };
    const before = this.#state;
    const state = { ...next, scene, action: action(next.action), viewport: viewport(next.viewport) };
    this.#state = state;

    if (!next.animate || before?.scene.table !== scene.table || before.skips !== next.skips)
      this.#motion.jump(scene.figures, state.action);
    else if (before.scene.figures !== scene.figures || before.action !== state.action) {
      this.#motion.play(scene.figures, state.action, performance.now(), next.struck);
    }
    this.#requestFrame();
  }

  destroy(): void {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    cancelBeforePaint(this.#redraw);
    document.fonts.removeEventListener('loadingdone', this.#onArtLoaded);
    imageLoads.removeEventListener('load', this.#onArtLoaded);
    this.#ground.destroy();
    for (const layer of [this.#figures.layer, this.#compositor.layer]) layer.konva.destroy();
    this.#stage.destroy();
  }

  readonly #onArtLoaded = (): void => {
    this.#artLoaded++;
    this.#requestFrame();
  };

  #requestFrame(): void {
    beforePaint(this.#redraw);
  }

  readonly #redraw = (): void => {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = null;
    if (this.#state) this.#draw(this.#state);
  };

  #draw(state: BoardState): void {
    const { view } = state.viewport;
    if (view.width === 0 || view.height === 0) return;
    this.#resize(state);
    const { still, moving, attack } = this.#motion.at(performance.now());
    const markers = this.#deduplicated.markers(labelledMarkers(state.viewport, state.scene));
    this.#placeLettering(state, markers);
    const { names, kinds } = this.#lettering;
    const artLoaded = this.#artLoaded;
    const beneath = boxOver([
      this.#ground.draw(state, kinds, artLoaded),
      this.#figures.draw(state, { markers, names, still, moving, artLoaded }),
    ]);
    const labels = [...this.#figures.labels, ...names.map(({ box }) => box)];
    this.#compositor.draw(state, { moving, attack, beneath, labels });
    if (moving.length > 0 || attack < 1) this.#frame = requestAnimationFrame(this.#redraw);
  }

  #resize({ viewport: { view }, pixelRatio }: BoardState): void {
    this.#stage.size(view);
    for (const layer of [this.#figures.layer, this.#compositor.layer]) layer.resize(view, pixelRatio);
  }

  #placeLettering(state: BoardState, markers: Fog['markers']): void {
    const { scene, viewport, covered } = state;
    const inputs = [viewport, scene.table, scene.figures, markers, covered, this.#artLoaded];
    if (inputs.every((input, index) => input === this.#lettered[index])) return;
    this.#lettered = inputs;
    const obstacles = [...figureBoxes(state), ...markers.map((marker) => markerBox(viewport, marker)), ...covered];
    this.#lettering.place(viewport, scene.table, this.#artLoaded, obstacles);
  }
}
